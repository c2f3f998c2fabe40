// Hints, one level at a time: where to look, why, and what follows.

import { Job } from "../core/job.js";
import { onClick, same, without } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { report } from "../core/reports.js";
import { capital } from "../core/words.js";
import { work } from "../core/work.js";
import { mark } from "../grid/board.js";
import { inputOf } from "../grid/cells.js";
import { drawingOf, formOf, layerTexts, withDrawing } from "../grid/layers.js";
import { digitsText, view } from "../grid/view.js";

const FINDINGS = {
  step: "On track.",
  solved: "Solved: nothing is left to find.",
  open: "On track, but several solutions remain, and they agree on nothing more.",
  mistake: "There is a mistake: this can no longer be finished.",
  none: "The puzzle itself has no solution.",
  timeout: "Time ran out before it was known whether this can be finished.",
};
const NEXT = {
  step: ["Why?", "Show the answer", "Fill it in"],
  mistake: ["Where?", "Show the mistake", "Rub it out"],
};
const UNDER_FOG = "The next step may name clues under the fog. Lift the fog to be told it.";

const job = new Job("hint", "hint-status");
const judge = new Job("check", "hint-status");
let placed = [];

async function hint(level) {
  view.showAnswer(null);
  clear();
  const own = {
    grid: digitsText({ ...view.givens, ...view.typed }),
    layers: layerTexts("textToHint"),
  };
  if (puzzle.trusts && !(await agreesWithSetter(own.grid))) return;
  const reply = await job.ask({ ...puzzle.fields, ...own, level }, "Looking for a hint…");
  if (!reply) return;
  const { status, verdict, where, on_track: onTrack } = reply;
  // The page has no pencil marks, and says by itself what a partial reading means.
  const said = { ...reply, remarks: [] };
  if (status === "step" && puzzle.isFoggy)
    return job.tell(verdict, ...report(said, FINDINGS.step, UNDER_FOG));
  const isLate = status === "timeout" && onTrack;
  const finding = isLate ? "On track, but time ran out before a step was found." : FINDINGS[status];
  const reasons = reply.because.replace(/^\[(.+?)\]/gm, (_, technique) => `${capital(technique)}:`);
  job.tell(
    verdict,
    ...report(said, status === "step" ? `${finding} Look at ${where}.` : finding, reasons),
  );
  show(reply);
  const changes = level === 3 && changesOf(reply);
  if (NEXT[status] && level < 3) job.offer(NEXT[status][level - 1], () => hint(level + 1));
  else if (changes) job.offer(NEXT[status][2], () => work.change(changes));
}

/** Where the setter's answer is the judge, the rules understood cannot say "on track" against it. */
async function agreesWithSetter(grid) {
  const reply = await judge.ask(
    { ...puzzle.fields, grid, trust_stored: true },
    "Looking for a hint…",
  );
  if (reply?.verdict === "no")
    judge.tell("no", "There is a mistake: your grid differs from the setter’s answer.");
  return reply && reply.verdict !== "no";
}

function show(reply) {
  placed = reply.placed;
  mark("hinted", reply.look_at);
  mark("decided", [
    ...placed.map(({ cell }) => cell),
    ...reply.decided.flatMap(({ cells }) => cells),
  ]);
  for (const { cell, digit } of placed) inputOf(cell).placeholder = digit;
}

function clear() {
  for (const each of [job, judge]) each.stop();
  for (const { cell } of placed) inputOf(cell)?.removeAttribute("placeholder");
  show({ placed: [], look_at: [], decided: [] });
}

/** The work with a hint's digits and cells put in, or a wrong digit taken out; null if it has none. */
function changesOf({ status, placed: digits, removed, decided }) {
  if (status === "mistake") {
    return removed.length
      ? { digits: without(work.now.digits, ...removed.map(({ cell }) => cell)) }
      : null;
  }
  let { layers } = work.now;
  for (const layer of puzzle.shown.page.layers.filter((each) => formOf(each).with)) {
    const facts = decided.filter((fact) => fact.layer === layer.name && fact.value === true);
    layers = withDrawing(
      layers,
      layer,
      facts.flatMap(({ cells }) => cells).reduce(formOf(layer).with, drawingOf(layer)),
    );
  }
  const added = Object.fromEntries(digits.map(({ cell, digit }) => [cell, digit]));
  const changes = { digits: { ...work.now.digits, ...added }, layers };
  return same({ ...work.now, ...changes }, work.now) ? null : changes;
}

onClick("hint", () => hint(1));
puzzle.changed.listen(clear);
view.changed.listen(() => view.answer && clear());
