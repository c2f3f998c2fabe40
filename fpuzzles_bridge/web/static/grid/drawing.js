// Drawing a layer on the grid, with a pointer or with keys.

import { byId, makeSvg } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { work } from "../core/work.js";
import { CELL } from "./board.js";
import { cellBeyond, inputOf } from "./cells.js";
import { drawingOf, formOf, layerTexts, withDrawing } from "./layers.js";
import { nameOf, view } from "./view.js";

const REACH = 0.48; // From a cell's centre. Its corners are left out, so that a drag can cross one.
const SAMPLE_PX = 4;

const cells = byId("cells");
let stroke = null;

const isDrawing = () => view.layer && !view.answer;

function paint() {
  const { rows, columns, page } = puzzle.shown;
  const begun = view.answer ? {} : layerTexts("textToHint");
  const group = (layer) =>
    makeSvg("g", { "data-drawn": layer.name }, ...formOf(layer).paint(drawingOf(layer), layer));
  byId("drawn").setAttribute("viewBox", `0 0 ${columns * CELL} ${rows * CELL}`);
  byId("drawn").replaceChildren(...page.layers.filter(({ name }) => name in begun).map(group));
  cells.classList.toggle("drawing", Boolean(isDrawing()));
}

/** Apply a stroke as far as it has come. However long it grows, it is one step to undo. */
function apply(each) {
  const { layer } = view;
  const drawing = formOf(layer).stroke(each.before, each.trail, layer);
  const layers = withDrawing(work.now.layers, layer, drawing);
  if (work.change({ layers }, { amend: each.hasChanged })) each.hasChanged = true;
}

const strokeOver = (...trail) => ({ before: drawingOf(view.layer), trail, hasChanged: false });

function cellAt(x, y) {
  const box = cells.getBoundingClientRect();
  const size = box.width / puzzle.shown.columns;
  const [down, right] = [(y - box.top) / size, (x - box.left) / size];
  const cell = nameOf(Math.floor(down) + 1, Math.floor(right) + 1);
  return inputOf(cell) && Math.hypot((down % 1) - 0.5, (right % 1) - 0.5) < REACH ? cell : null;
}

/** A quick drag skips cells, so the way between two events is sampled. Going back takes a cell off. */
function drag({ clientX: x, clientY: y }) {
  if (!stroke) return;
  const { trail, at } = stroke;
  const [samples, before] = [Math.ceil(Math.hypot(x - at.x, y - at.y) / SAMPLE_PX), trail.join()];
  for (let n = 1; n <= samples; n++) {
    const cell = cellAt(at.x + ((x - at.x) * n) / samples, at.y + ((y - at.y) * n) / samples);
    if (cell && cell === trail.at(-2)) trail.pop();
    else if (cell && cell !== trail.at(-1)) trail.push(cell);
  }
  stroke.at = { x, y };
  if (trail.join() !== before) apply(stroke);
}

cells.addEventListener("pointerdown", ({ target, button, pointerId, clientX: x, clientY: y }) => {
  if (!isDrawing() || button || !target.dataset.cell) return;
  stroke = { ...strokeOver(target.dataset.cell), at: { x, y } };
  target.setPointerCapture(pointerId);
});
cells.addEventListener("pointermove", drag);
cells.addEventListener("pointerup", () => {
  if (stroke) apply(stroke);
  stroke = null;
});
cells.addEventListener("pointercancel", () => (stroke = null));
cells.addEventListener("keydown", (event) => {
  if (!isDrawing()) return;
  const { cell } = event.target.dataset;
  if (event.key === " ") apply(strokeOver(cell));
  else if (event.shiftKey && cellBeyond(event)) apply(strokeOver(cell, cellBeyond(event)));
  else return;
  event.preventDefault();
});
view.changed.listen(paint);
