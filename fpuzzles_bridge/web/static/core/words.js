// Each job's result as lines for people. Where a rule is unread, no line claims more than we know.

import { count, sentence } from "./parts.js";

const PARTIAL = "Some rules were not understood, so this speaks only of the others.";
const PARTIAL_AFTER_LEAD = "Some rules were not understood, so our own finding leaves them out.";

const placed = ({ kind, cells }) => (cells.length ? `${kind} at ${cells[0]}` : kind);
const lead = ({ page }) => sentence(page.lead);
const closing = ({ complete, remarks, page }) => [
  ...remarks.filter((remark) => remark !== page.lead).map(sentence),
  !complete && (page.lead ? PARTIAL_AFTER_LEAD : PARTIAL),
];

export function checkWords(reply) {
  const { status, complete, violations, empty_cells: empty } = reply;
  const findings = {
    invalid: `${count(violations.length, "rule")} broken.`,
    incomplete: `No rule is broken so far${empty ? `; ${count(empty, "cell")} to go` : ""}.`,
    solved: complete ? "Solved: every rule holds." : "The grid is full, and no rule is broken.",
  };
  return [lead(reply), findings[status], ...closing(reply)];
}

function clashWords({ clues }) {
  if (!clues.length) return "The grid's own rules clash.";
  const opening = clues.length > 1 ? "These clues clash" : "This clue cannot hold";
  return `${opening}: ${clues.map(placed).join("; ")}.`;
}

export function solveWords(reply) {
  const { status, seconds, differences, layers_unique: layersUnique, clash } = reply;
  const time = seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
  const findings = {
    unique: `This is the only solution, proved in ${time}.`,
    multiple: `There are several solutions. Two of them differ in the ${differences.length} framed cells.`,
    none: "There is no solution.",
    timeout: reply.solution
      ? "This is a solution, but time ran out before it was proved to be the only one."
      : "Time ran out before a solution was found.",
  };
  return [
    lead(reply),
    findings[status],
    status === "unique" && layersUnique === false && "Its digits allow another path or shading.",
    clash && clashWords(clash),
    ...closing(reply),
  ];
}

export function codeWords(reply) {
  const { code, correct, complete, read_as: readAs } = reply;
  const [right, wrong] = complete
    ? ["That is the right code.", "That is not the right code."]
    : ["That code fits the rules understood.", "That code does not fit the rules understood."];
  return [
    lead(reply),
    code && `The code is ${code}`,
    correct !== null && (correct ? right : wrong),
    `Read as: ${readAs}`,
    ...closing(reply),
  ];
}
