// What the grid shows just now: the puzzle under its fog and the user's work, or an answer.

import { Signal, without } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { work } from "../core/work.js";

let answer = null;
let fog = null;

export const view = {
  changed: new Signal(),
  /** The layer that the user is drawing, or null for digits. */
  layer: null,

  get answer() {
    return answer;
  },

  /** An answer has a `picture` and its `digits`. With null, the user's own work is back. */
  showAnswer(shown) {
    answer = shown;
    this.changed.send();
  },

  /** The fog as typed digits have cleared it: a `picture`, and the cells that are `lit`. */
  showFog(cleared) {
    fog = cleared ?? puzzle.shown.page.fog;
    this.changed.send();
  },

  useLayer(layer) {
    this.layer = layer;
    this.showAnswer(null);
  },

  get isFoggy() {
    return !answer && puzzle.isFoggy;
  },

  get picture() {
    return answer?.picture ?? (this.isFoggy ? fog : puzzle.shown.page).picture;
  },

  /** The givens that the user can see. */
  get givens() {
    const all = Object.entries(puzzle.shown.page.givens);
    return Object.fromEntries(all.filter(([cell]) => !puzzle.isFoggy || fog.lit.includes(cell)));
  },

  get isFull() {
    const digits = { ...this.typed, ...this.givens };
    return rowsOfCells()
      .flat()
      .every((cell) => cell in digits);
  },

  /** The typed digits that no given overrules. One that equals a given keeps its fog cleared. */
  get typed() {
    const { digits } = work.now;
    const overruled = Object.entries(this.givens).filter(([cell, given]) => digits[cell] !== given);
    return without(digits, ...overruled.map(([cell]) => cell));
  },
};

export const nameOf = (row, column) => `r${row}c${column}`;

export const placeOf = (cell) => cell.match(/\d+/g).map(Number);

/** The names of the grid's cells, row by row. */
export function rowsOfCells() {
  const { rows, columns } = puzzle.shown;
  const upTo = (length, item) => Array.from({ length }, (_, n) => item(n + 1));
  return upTo(rows, (row) => upTo(columns, (column) => nameOf(row, column)));
}

/** A grid that the server reads, with the mark that `markOf` gives each cell. */
export const gridText = (markOf) =>
  rowsOfCells()
    .map((row) => row.map(markOf).join(" "))
    .join("\n");

/** A layer with these cells in it, and all the others open. */
export const partText = (cells) => gridText((cell) => (cells.includes(cell) ? "#" : "?"));

export const digitsText = (digits) => gridText((cell) => digits[cell] ?? ".");

puzzle.read.listen((isNew) => {
  const { layers, fog: atStart } = puzzle.shown.page;
  view.layer = (!isNew && layers.find(({ name }) => name === view.layer?.name)) || null;
  [answer, fog] = [null, atStart];
});
puzzle.changed.listen(() => view.showAnswer(null));
