// Taking in pasted digits. A given stays as it is, and is marked where they have another digit.

import { Job } from "../core/job.js";
import { byId, onSubmit, without } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { work } from "../core/work.js";
import { mark } from "../grid/board.js";
import { pastedGrid, pastedRow } from "../grid/cells.js";
import { view } from "../grid/view.js";

const job = new Job("check", "paste-status");

/** The cells where these digits differ from a given that the user can see. */
export function changedGivens(digits) {
  const differs = ([cell, given]) => (digits[cell] ?? given) !== given;
  return Object.entries(view.givens)
    .filter(differs)
    .map(([cell]) => cell);
}

export function markChangedGivens(digits) {
  const [changed, { givens }] = [changedGivens(digits), view];
  if (!changed.length) return;
  const places = changed.map(
    (cell) => `${digits[cell]} in ${cell}, which is given as ${givens[cell]}`,
  );
  job.tell("no", `You entered ${places.join("; ")}. A given stays as it is.`);
  mark("given-changed", changed);
}

async function fillGrid(grid) {
  const reply = await job.ask({ ...puzzle.fields, grid }, "Reading your grid…");
  if (!reply) return;
  const [{ digits }, { givens, typed }] = [reply.page, view];
  // A given that the user has typed, and so cleared of fog, stays typed.
  const dropped = Object.keys(givens).filter((cell) => !(cell in typed));
  work.change({ digits: without(digits, ...dropped, ...changedGivens(digits)) });
  byId("puzzle").scrollIntoView();
  markChangedGivens(digits);
}

onSubmit("grid-form", () => fillGrid(byId("grid-text").value));
pastedGrid.listen(fillGrid);
pastedRow.listen(markChangedGivens);
puzzle.read.listen((isNew) => isNew && byId("grid-form").reset());
puzzle.changed.listen(() => {
  job.stop();
  mark("given-changed", []);
});
