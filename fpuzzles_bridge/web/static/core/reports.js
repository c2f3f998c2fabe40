// Results as lines for people. Where a rule is unread, no line claims more than we know.

import { puzzle } from "./puzzle.js";
import { capital, sentence } from "./words.js";

const lead = ({ page }) => sentence(page?.lead ?? "");

/** What a finding rests on, unless that is every rule as the setter wrote it. */
function footing({ complete, judged_by: judge, read_by: reader }) {
  if (judge === "stored") return ["The setter’s answer decides this, not the rules."];
  return [
    !complete && "Some rules were not understood, so our own finding leaves them out.",
    reader === "guess" &&
      `This rests on guessed rules${complete ? "" : ", which are not confirmed"}.`,
    puzzle.shown.page.ignored && "What is ignored is left out.",
    puzzle.shownReading.rules !== null && "This rests on your wording of the rules.",
    puzzle.shownReading.script && "This rests on your script.",
  ];
}

/** The `findings`, between what must come first and the remarks and caveats. */
export function report(reply, ...findings) {
  const remarks = reply.remarks.filter((remark) => remark !== reply.page?.lead);
  return [lead(reply), ...findings, ...remarks.map(sentence), ...footing(reply)];
}

export function solveWords({ status, seconds, solution, layers_unique: layersUnique }) {
  const time = seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
  const layers = layersUnique === false ? " Its digits allow another path or shading." : "";
  return {
    unique: `This is the only solution, proved in ${time}.${layers}`,
    multiple: "There are several solutions.",
    none: "There is no solution.",
    timeout: solution
      ? `This is a solution, but time ran out after ${time}, before it was proved to be the only one.`
      : `Time ran out after ${time}, before a solution was found.`,
  }[status];
}

export function clashWords({ clash }) {
  if (!clash) return null;
  if (!clash.clues.length) return "The grid’s own rules clash.";
  return clash.clues.length > 1 ? "These clues clash:" : "This clue cannot hold:";
}

export const stepWords = ({ technique, because }) => `${capital(technique)}: ${because}`;
