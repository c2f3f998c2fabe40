// Answers on the grid: the solutions, the possible digits, and the setter's stored answer.

import { Job } from "../core/job.js";
import { byId, fillList, make, onClick } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { clashWords, report, solveWords } from "../core/reports.js";
import { capital, count } from "../core/words.js";
import { work } from "../core/work.js";
import { mark, pointAt } from "../grid/board.js";
import { FAULT, line, pointAtPinned, pointer } from "../grid/pointers.js";
import { view } from "../grid/view.js";

const solver = new Job("solve", "solve-status");
const stored = new Job("stored", "solve-status");
let isShowing = false; // Whether the line speaks of an answer on the grid.
let key = new Map(); // The button of each layer of that answer.

function clear() {
  for (const job of [solver, stored]) job.stop();
  isShowing = false;
  showClash([]);
  mark("differs", []);
}

function showClash(clues) {
  fillList(
    "clash",
    clues.map((clue) => line(clue, FAULT, capital(clue.text))),
  );
  mark(
    "clashes",
    clues.flatMap(({ cells }) => cells),
  );
}

function show(answer) {
  view.showAnswer(answer);
  isShowing = true;
}

async function ask(job, fields, busyText) {
  clear();
  return job.ask({ ...puzzle.fields, ...fields }, busyText);
}

async function solve(fields = {}) {
  const reply = await ask(solver, fields, "Solving…");
  if (reply?.page.candidates) showCandidates(reply);
  else if (reply) showSolution(reply, 0);
}

function showSolution(reply, place) {
  const { answers, clash } = reply.page;
  if (answers.length) show(answers[place]);
  const differing = count(reply.differences.length, "framed cell");
  const which =
    answers.length > 1 &&
    `This is the ${place ? "second" : "first"} of two, which differ in the ${differing}.`;
  solver.tell(
    reply.verdict,
    ...report(reply, solveWords(reply), which, !view.isFoggy && clashWords(reply)),
  );
  if (which) solver.offer("Show the other solution", () => showSolution(reply, 1 - place));
  mark("differs", reply.differences);
  showClash(view.isFoggy ? [] : clash);
}

function showCandidates(reply) {
  if (reply.status !== "multiple") return showSolution(reply, 0);
  show(reply.page.candidates);
  solver.tell(
    reply.verdict,
    ...report(reply, solveWords(reply), "Each cell shows every digit that it has in one of them."),
  );
}

async function showStored() {
  const reply = await ask(stored, {}, "Fetching the setter’s answer…");
  if (!reply) return;
  show(reply.page.answer);
  const irregular = reply.page.irregular && "It is no valid sudoku on the grid as we read it.";
  stored.tell(
    "undecided",
    "This is the answer that the setter stored in the link. We have not proved it.",
    irregular,
  );
}

function refresh() {
  if (isShowing && !view.answer) clear();
  byId("solve").textContent = view.answer ? "Hide the solution" : "Solve";
  byId("puzzle").classList.toggle("answered", Boolean(view.answer));
  byId("trust").checked = work.now.trusts;
  byId("stored-choice").hidden = puzzle.shown.complete || !puzzle.shown.has_solution;
  key = new Map((view.answer?.layers ?? []).map((layer) => [layer.name, keyEntry(layer)]));
  fillList("key", [...key.values()]);
}

function keyEntry({ name, label, colour }) {
  const swatch = colour && make("span", { class: "swatch" });
  if (swatch) swatch.style.background = colour;
  return pointer({ layer: name }, {}, swatch, label);
}

// The cells cover the grid, so of a walk only the ring around its clue can be reached.
const layerAt = ({ target }) => target.closest("[data-layer]")?.dataset.layer;
byId("picture").addEventListener(
  "mouseover",
  (event) => key.has(layerAt(event)) && pointAt({ layer: layerAt(event) }),
);
byId("picture").addEventListener("mouseout", pointAtPinned);
byId("picture").addEventListener("click", (event) => key.get(layerAt(event))?.click());

onClick("solve", () => (view.answer ? view.showAnswer(null) : solve()));
onClick("candidates", () => solve({ candidates: true }));
onClick("show-stored", showStored);
byId("trust").addEventListener("change", ({ target }) => work.change({ trusts: target.checked }));
puzzle.changed.listen(clear);
view.changed.listen(refresh);
