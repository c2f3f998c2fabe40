// An input over each cell of the picture, for typing and pasting digits.

import { Signal, byId, make, without } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { work } from "../core/work.js";
import { nameOf, placeOf, rowsOfCells, view } from "./view.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BLANKS = ["", ".", "0", "_"];
const SECOND_KEY_MS = 1200;
const IS_TOUCH = matchMedia("(pointer: coarse)").matches; // The page's keypad then does the typing.

const cells = byId("cells");
let inputs = new Map();
let current = null;
let lastKey = null;

/** Sent with text that was pasted into a cell, but is a link, or else more than a row. */
export const pastedLink = new Signal();
export const pastedGrid = new Signal();
/** Sent with the digits of a shorter paste, by cell, once they are written. */
export const pastedRow = new Signal();

export const inputOf = (cell) => inputs.get(cell);

/** The cell that an arrow key leads to, if the event is such a key and there is one. */
export function cellBeyond({ key, target, altKey, metaKey }) {
  if (!(key in STEPS) || altKey || metaKey) return null;
  const [[row, column], [down, right]] = [placeOf(target.dataset.cell), STEPS[key]];
  return inputs.get(nameOf(row + down, column + right))?.dataset.cell ?? null;
}

/** Write a digit into the cell that last had the focus, or with none, empty it. */
export function enter(digit) {
  inputs.get(current).focus({ preventScroll: true });
  write([[current, digit]]);
}

function layOut(isNew) {
  const { rows, columns } = puzzle.shown;
  const names = rowsOfCells().flat();
  if (!isNew && names.join() === [...inputs.keys()].join()) return;
  inputs = new Map(names.map((cell) => [cell, inputFor(cell)]));
  cells.replaceChildren(...inputs.values());
  cells.style.gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
  cells.style.setProperty("--columns", columns);
  makeCurrent(names[0]);
}

function inputFor(cell) {
  const [row, column] = placeOf(cell);
  const attributes = { class: "cell", "data-cell": cell, tabindex: -1, autocomplete: "off" };
  const label = `row ${row} column ${column}`;
  return make("input", {
    ...attributes,
    inputmode: IS_TOUCH ? "none" : "numeric",
    "aria-label": label,
  });
}

function makeCurrent(cell) {
  inputs.get(current)?.setAttribute("tabindex", -1);
  inputs.get(cell).tabIndex = 0;
  if (cell !== current) lastKey = null;
  current = cell;
}

/** A digit that the picture shows is also in its input, unseen, for screen readers. */
function refresh() {
  const [drawn, typed] = view.answer ? [view.answer.digits, {}] : [view.givens, view.typed];
  for (const [cell, input] of inputs) {
    input.readOnly = Boolean(view.answer) || cell in drawn;
    input.value = drawn[cell] ?? typed[cell] ?? "";
  }
}

/** Above 9, a letter will do: A is 10. */
function digitOf(text) {
  const number = /^[a-z]$/i.test(text) ? String(parseInt(text, 36)) : text;
  return puzzle.shown.digits.find((digit) => String(digit) === number);
}

/** Whether anything changed. An entry without a digit empties its cell. */
function write(entries, how) {
  const open = entries.filter(([cell]) => !inputs.get(cell).readOnly);
  const written = Object.fromEntries(open.filter(([, digit]) => digit !== undefined));
  const erased = open.map(([cell]) => cell).filter((cell) => !(cell in written));
  const changed = work.change(
    { digits: { ...without(work.now.digits, ...erased), ...written } },
    how,
  );
  lastKey = null;
  refresh();
  return changed;
}

/** A key replaces the cell's digit, unless it makes one with the key just before: 1 and 2 make 12. */
function type({ target, data }) {
  const [cell, keys] = [target.dataset.cell, (data ?? target.value).normalize("NFKC").trim()];
  const isSecond = keys && lastKey?.work === work.now && Date.now() - lastKey.time < SECOND_KEY_MS;
  const joined = isSecond ? digitOf(lastKey.keys + keys) : undefined;
  if (joined !== undefined) return write([[cell, joined]], { amend: lastKey.changed });
  const isEntry = digitOf(keys) !== undefined || BLANKS.includes(keys);
  const changed = write(isEntry ? [[cell, digitOf(keys)]] : []);
  lastKey = { keys, changed, work: work.now, time: Date.now() };
}

/** Up to a row of digits goes in from the cursor on: a cell for each word, or else each character. */
function paste(event) {
  event.preventDefault();
  const text = event.clipboardData.getData("text");
  const words = text.normalize("NFKC").match(/[^\s,;|]+/g) ?? [];
  const fits = (keys) =>
    keys.length <= puzzle.shown.columns &&
    keys.every((key) => digitOf(key) !== undefined || BLANKS.includes(key));
  const keys = [words, [...words.join("")]].find(fits);
  if (!keys) return (/https?:\/\//.test(text) ? pastedLink : pastedGrid).send(text);
  const names = [...inputs.keys()];
  const run = names.slice(names.indexOf(event.target.dataset.cell)).slice(0, keys.length);
  const entries = run.map((cell, n) => [cell, digitOf(keys[n])]);
  write(entries);
  pastedRow.send(Object.fromEntries(entries));
}

function press(event) {
  if (event.key === "Backspace" || event.key === "Delete") enter(undefined);
  else if (cellBeyond(event)) inputs.get(cellBeyond(event)).focus();
  else return;
  event.preventDefault();
}

cells.addEventListener("focusin", ({ target }) => makeCurrent(target.dataset.cell));
cells.addEventListener("keydown", press);
cells.addEventListener("input", type);
cells.addEventListener("paste", paste);
puzzle.read.listen(layOut);
view.changed.listen(refresh);
