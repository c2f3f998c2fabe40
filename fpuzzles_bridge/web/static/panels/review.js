// For setters: the review, and a whole solve step by step. Both name any clue, so they lift the fog.

import { Job } from "../core/job.js";
import { byId, listItems, make, onClick } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { clashWords, report, stepWords } from "../core/reports.js";
import { capital, count } from "../core/words.js";
import { work } from "../core/work.js";
import { BULLET, FAULT, line } from "../grid/pointers.js";

const FINDINGS = {
  unique: "The solution is unique.",
  multiple: "There are several solutions.",
  none: "There is no solution.",
  timeout: "Time ran out.",
};

const jobs = {
  review: new Job("review", "review-status"),
  solve: new Job("solve", "review-status"),
};

function section(heading, lines) {
  return lines.length
    ? [make("h3", {}, heading), make("ul", { class: "items" }, ...listItems(lines))]
    : [];
}

const clueLines = (clues, sign = BULLET) =>
  clues.map((clue) => line(clue, sign, capital(clue.text)));

const stepLine = (step, sign = BULLET) => line({ cells: step.look_at }, sign, stepWords(step));

function fixLine({ givens }) {
  const text = givens.map(({ cell, digit }) => `${digit} in ${cell}`).join(" and ");
  return line({ cells: givens.map(({ cell }) => cell) }, BULLET, `Give ${text}`);
}

function difficultyWords({ grade, score, steps, finished }) {
  const rating = `${grade} (${score.toFixed(2)})`;
  return `Difficulty: ${finished ? `${rating}, in ${count(steps, "step")}` : `at least ${rating}`}.`;
}

function clear() {
  for (const job of Object.values(jobs)) job.stop();
  byId("review-lists").replaceChildren();
}

async function ask(job, fields, busyText) {
  clear();
  if (puzzle.isFoggy) work.change({ lifted: true });
  return job.ask({ ...puzzle.fields, ...fields }, busyText);
}

function show(job, reply, findings, sections) {
  byId("review-lists").replaceChildren(...sections.flat());
  job.say(reply.verdict, ...report(reply, FINDINGS[reply.status], ...findings));
  byId("review-card").scrollIntoView({ block: "start" });
}

async function review() {
  const reply = await ask(jobs.review, {}, "Reviewing…");
  if (!reply) return;
  const { status, difficulty, fixes, page } = reply;
  const isTight = status === "unique" && !page.redundant.length && !page.unproved.length;
  show(
    jobs.review,
    reply,
    [isTight && "Every given and clue is needed.", difficulty && difficultyWords(difficulty)],
    [
      section("The hardest step", difficulty?.hardest ? [stepLine(difficulty.hardest)] : []),
      section("Each of these can go", clueLines(page.redundant)),
      section("These can go together", clueLines(page.redundant.length > 1 ? page.together : [])),
      section("Unproved, for lack of time", clueLines(page.unproved)),
      section("Each of these makes it unique", fixes.map(fixLine)),
      section(clashWords(reply), clueLines(page.clash, FAULT)),
    ],
  );
}

async function listSteps() {
  const reply = await ask(jobs.solve, { steps: true }, "Working through it…");
  if (!reply) return;
  const numbered = (step, n) =>
    stepLine(step, { tone: "plain", sign: String(n + 1), word: `step ${n + 1}` });
  show(
    jobs.solve,
    reply,
    [],
    [section(count(reply.steps.length, "step"), reply.steps.map(numbered))],
  );
}

onClick("review", review);
onClick("steps", listSteps);
puzzle.read.listen(clear);
puzzle.changed.listen(() => (puzzle.isFoggy || !puzzle.isSettled) && clear());
