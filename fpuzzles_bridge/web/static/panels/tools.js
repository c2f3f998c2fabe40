// The controls beside the grid: the keypad, what to draw, undo and redo, fog and zoom.

import { button, byId, onClick } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { capital } from "../core/words.js";
import { work } from "../core/work.js";
import { enter } from "../grid/cells.js";
import { formOf } from "../grid/layers.js";
import { view } from "../grid/view.js";

const KEYS_IN_A_ROW = 10;

function layOut(isNew) {
  const { digits, page } = puzzle.shown;
  const key = (label, digit, attributes) =>
    button(label, () => enter(digit), { "data-repeats": "", ...attributes });
  const keys = [
    ...digits.map((digit) => key(String(digit), digit)),
    key("⌫", undefined, { "aria-label": "Erase" }),
  ];
  byId("keypad").replaceChildren(...keys);
  byId("keypad").style.setProperty(
    "--keys",
    Math.ceil(keys.length / Math.ceil(keys.length / KEYS_IN_A_ROW)),
  );
  const tool = (layer) =>
    button(capital(layer?.name ?? "digits"), () => view.useLayer(layer), {
      "data-tool": layer?.name ?? "",
    });
  byId("tools").replaceChildren(...(page.layers.length ? [null, ...page.layers].map(tool) : []));
  byId("fog-choice").hidden = !page.fog;
  if (isNew) zoom(false);
}

function refresh() {
  for (const tool of byId("tools").children) {
    tool.setAttribute("aria-pressed", tool.dataset.tool === (view.layer?.name ?? ""));
  }
  byId("tool-help").textContent = view.layer ? formOf(view.layer).help : "";
  byId("undo").disabled = !work.canUndo && puzzle.isSettled;
  byId("redo").disabled = !work.canRedo;
  byId("lift-fog").checked = work.now.lifted;
  byId("puzzle").classList.toggle("foggy", view.isFoggy);
  byId("behind").hidden = !puzzle.isBehind;
  byId("unkept").hidden = work.isKept;
}

function zoom(isOn) {
  byId("zoom").setAttribute("aria-pressed", byId("stage").classList.toggle("zoomed", isOn));
}

const undo = () => puzzle.cancel() || work.undo();

/** A text box keeps the keys for its own undo. */
function undoByKeys(event) {
  const key = event.key?.toLowerCase();
  const isInText = event.target.matches?.("textarea, input:not(.cell, [type=checkbox])");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isInText || !puzzle.name) return;
  if (key === "z" && !event.shiftKey) undo();
  else if (key === "z" || key === "y") work.redo();
  else return;
  event.preventDefault();
}

onClick("undo", undo);
onClick("catch-up", () => puzzle.reread({}));
onClick("redo", work.redo);
onClick("clear", () => work.change({ digits: {}, layers: {} }));
onClick("zoom", () => zoom());
byId("lift-fog").addEventListener("change", ({ target }) =>
  work.change({ lifted: target.checked }),
);
addEventListener("keydown", undoByKeys);
puzzle.read.listen(layOut);
view.changed.listen(refresh);
