// A path or loop that the user draws, as a list of steps. A step from a cell to itself is a dot.

import { makeSvg } from "../core/parts.js";
import { CELL } from "./board.js";
import { partText, placeOf } from "./view.js";

const isStep = ([a, b]) => a !== b;
const joins = (a, b) => (step) => step.includes(a) && step.includes(b);
const cellsOf = (steps) => [...new Set(steps.flat())];

function nextTo(cell, steps) {
  return steps
    .filter((step) => isStep(step) && step.includes(cell))
    .map(([a, b]) => (a === cell ? b : a));
}

function isMove(a, b, moves) {
  const [down, right] = placeOf(a).map((number, axis) => Math.abs(number - placeOf(b)[axis]));
  const isDiagonal = down === 1 && right === 1;
  return down + right === 1 ? moves !== "diagonal" : isDiagonal && moves !== "orthogonal";
}

/** The cells in walking order, a loop ending where it starts; or null unless they are one piece. */
function inOrder(steps) {
  const cells = cellsOf(steps);
  const order = [cells.find((cell) => nextTo(cell, steps).length < 2) ?? cells[0]];
  const onward = () => nextTo(order.at(-1), steps).find((cell) => !order.includes(cell));
  while (onward()) order.push(onward());
  if (order.length < cells.length) return null;
  return nextTo(order[0], steps).length === 2 ? [...order, order[0]] : order;
}

export const walk = {
  empty: [],
  help: "Drag from cell to cell to draw a line, and along it to rub it out. A tap sets or clears a dot.",

  /** A tap toggles a dot. A drag draws, but never a branch; one that starts along a step erases. */
  stroke(before, trail, { moves }) {
    const [first, second] = trail;
    if (!second) {
      const others = before.filter((step) => !step.includes(first));
      return others.length < before.length ? others : [...before, [first, first]];
    }
    const erases = before.some(joins(first, second));
    let steps = before;
    for (const [n, b] of trail.slice(1).entries()) {
      const a = trail[n];
      const hasRoom = nextTo(a, steps).length < 2 && nextTo(b, steps).length < 2;
      if (erases) steps = steps.filter((step) => !joins(a, b)(step));
      else if (hasRoom && isMove(a, b, moves) && !steps.some(joins(a, b)))
        steps = [...steps, [a, b]];
    }
    return steps.filter((step) => isStep(step) || !nextTo(step[0], steps).length);
  },

  /** Dots, a line in pieces, and a loop with a gap are only a part. */
  textToCheck(steps, { form }) {
    const order = steps.some(isStep) && inOrder(steps);
    const isOneLine = order && (form === "path" || order[0] === order.at(-1));
    return isOneLine ? order.join(" ") : partText(cellsOf(steps));
  },

  /** A cell that is listed twice running keeps loose cells from being taken for an order. */
  textToHint(steps) {
    const cells = cellsOf(steps);
    return (inOrder(steps) ?? [cells[0], ...cells]).join(" ");
  },

  with: (steps, cell) => (cellsOf(steps).includes(cell) ? steps : [...steps, [cell, cell]]),

  paint(steps, { colour }) {
    const centre = (cell) =>
      placeOf(cell)
        .map((number) => (number - 0.5) * CELL)
        .reverse()
        .join(" ");
    const line = (step) =>
      makeSvg("path", {
        d: `M${step.map(centre).join("L")}`,
        "stroke-width": isStep(step) ? 12 : 24,
      });
    return [
      makeSvg(
        "g",
        { stroke: colour, "stroke-linecap": "round", opacity: 0.55 },
        ...steps.map(line),
      ),
    ];
  },
};
