// The picture of the puzzle, and the marks on its cells.

import { byId } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { view } from "./view.js";

export const CELL = 64; // A cell's width in the picture, where the grid starts at (0, 0).
const LEGIBLE_PX = 12;
const MOST_GROWTH = 1.7;

let source = null;

export const parseSvg = (text) =>
  new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

function draw() {
  if (view.picture === source) return;
  source = view.picture;
  const svg = parseSvg(source);
  byId("picture").replaceChildren(svg);
  const { x, y, width, height } = svg.viewBox.baseVal;
  const share = (part, whole) => `${(100 * part) / whole}%`;
  byId("stage").style.setProperty("--ratio", width / height);
  Object.assign(byId("grid").style, {
    left: share(-x, width),
    top: share(-y, height),
    width: share(puzzle.shown.columns * CELL, width),
    height: share(puzzle.shown.rows * CELL, height),
  });
  enlargeSmallClues();
}

/** On a small screen a short clue grows about its middle, and a cage's total from its corner. */
function enlargeSmallClues() {
  const svg = byId("picture").firstElementChild;
  const scale = svg && svg.clientWidth / svg.viewBox.baseVal.width;
  for (const text of scale ? svg.querySelectorAll("[data-id] text") : []) {
    const growth = Math.min(MOST_GROWTH, LEGIBLE_PX / (scale * text.getAttribute("font-size")));
    const patch = text.getAttribute("text-anchor") === "start" && text.previousElementSibling;
    const { x, y, width, height } = (patch || text).getBBox();
    const [fromX, fromY] = patch ? [x, y + 2] : [x + width / 2, y + height / 2];
    const grows = growth > 1 && text.textContent.length <= 3;
    for (const node of [text, patch].filter(Boolean)) {
      node.style.transformOrigin = `${fromX}px ${fromY}px`;
      node.style.scale = grows ? growth : "";
    }
  }
}

/** Give just these cells the class `name`. */
export function mark(name, cells) {
  const marked = new Set(cells);
  for (const input of byId("cells").children)
    input.classList.toggle(name, marked.has(input.dataset.cell));
}

/** Pick out some drawings by id, some cells, or a layer. Fog keeps a clue's cells secret. */
export function pointAt({ drawings, cells = [], layer } = {}) {
  const pick = (key, names) => {
    const groups = [...byId("picture").querySelectorAll(`[data-${key}]`)];
    return groups.filter((group) =>
      group.classList.toggle("meant", names.includes(group.dataset[key])),
    );
  };
  byId("board").classList.toggle(
    "points-at-clue",
    pick("id", drawings ?? []).length > 0 && !view.isFoggy,
  );
  byId("board").classList.toggle("points-at-layer", pick("layer", [layer]).length > 0);
  mark("meant", view.isFoggy && drawings ? [] : cells);
}

view.changed.listen(draw);
new ResizeObserver(enlargeSmallClues).observe(byId("board"));
