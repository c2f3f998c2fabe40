// The user's own layers. Each form says what a stroke does, how it looks, and how the server reads it.

import { makeSvg, without } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { work } from "../core/work.js";
import { CELL, parseSvg } from "./board.js";
import { gridText, partText, placeOf, view } from "./view.js";
import { walk } from "./walks.js";

function inCell(cell, ...children) {
  const [top, left] = placeOf(cell).map((number) => (number - 1) * CELL);
  return makeSvg("g", { transform: `translate(${left} ${top})` }, ...children);
}

/** A list of cells. */
const shade = {
  empty: [],
  help: "Tap or drag over cells to mark them, and again to clear them.",
  stroke: (cells, trail) =>
    cells.includes(trail[0])
      ? cells.filter((cell) => !trail.includes(cell))
      : [...new Set([...cells, ...trail])],
  textToCheck: (cells) => (view.isFull ? cells.join(" ") : partText(cells)),
  textToHint: (cells) => cells.join(" "),
  with: (cells, cell) => [...new Set([...cells, cell])],
  paint(cells, { stamp }) {
    const look = parseSvg(`<g xmlns="http://www.w3.org/2000/svg">${stamp}</g>`);
    return cells.map((cell) => inCell(cell, look.cloneNode(true)));
  },
};

const regionsText = (labels) => gridText((cell) => labels[cell] ?? "?");

/** The number of its region, from 1, for each cell that has one. */
const regions = {
  empty: {},
  help: "Drag from a free cell to start a region, or from a region to extend it. A tap frees a cell.",
  stroke(labels, trail) {
    if (trail.length === 1 && trail[0] in labels) return without(labels, trail[0]);
    let label = labels[trail[0]] ?? 1;
    while (!(trail[0] in labels) && Object.values(labels).includes(label)) label++;
    return { ...labels, ...Object.fromEntries(trail.map((cell) => [cell, label])) };
  },
  textToCheck: regionsText,
  textToHint: regionsText,
  paint(labels) {
    const { colours } = puzzle.shown.page;
    return Object.entries(labels).map(([cell, label]) => {
      const fill = colours[(label - 1) % colours.length];
      const letter = makeSvg(
        "text",
        { x: 4, y: CELL - 5, fill, "font-size": 15 },
        (label + 9).toString(36).toUpperCase(),
      );
      return inCell(
        cell,
        makeSvg("rect", { width: CELL, height: CELL, fill, opacity: 0.25 }),
        letter,
      );
    });
  },
};

const FORMS = { shade, regions, path: walk, loop: walk };

export const formOf = (layer) => FORMS[layer.form];

// The form is a part of the key, since a script may give an old name another one.
const keyOf = (layer) => `${layer.form} ${layer.name}`;

export const drawingOf = (layer) => work.now.layers[keyOf(layer)] ?? formOf(layer).empty;

/** The user's layers, with this one drawn anew. */
export function withDrawing(layers, layer, drawing) {
  return Object.keys(drawing).length
    ? { ...layers, [keyOf(layer)]: drawing }
    : without(layers, keyOf(layer));
}

/** The text of each layer that the user has begun. `use` is "textToCheck" or "textToHint". */
export function layerTexts(use) {
  const begun = puzzle.shown.page.layers.filter((layer) => keyOf(layer) in work.now.layers);
  return Object.fromEntries(
    begun.map((layer) => [layer.name, formOf(layer)[use](drawingOf(layer), layer)]),
  );
}
