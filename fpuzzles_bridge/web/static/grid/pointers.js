// Buttons that point at their place on the board: sentences, clues, violations and layers.

import { byId, make } from "../core/parts.js";
import { pointAt } from "./board.js";
import { view } from "./view.js";

let pinned = null;

/** A button that points at `place` while it is hovered, has the focus or is pressed in. */
export function pointer(place, attributes, ...children) {
  const own = { type: "button", class: "item", "aria-pressed": false, ...attributes };
  const button = make("button", own, ...children);
  for (const name of ["mouseenter", "focus"]) button.addEventListener(name, () => pointAt(place));
  for (const name of ["mouseleave", "blur"]) button.addEventListener(name, pointAtPinned);
  button.addEventListener("click", () => pin(button, place));
  return button;
}

/** A pointer that is a line of a list: a sign that stands for a `word`, the text, and small print. */
export function line(place, { tone, sign, word }, text, ...notes) {
  const mark = make("span", { class: "mark", role: "img", "aria-label": word, title: word }, sign);
  const small = notes.filter(Boolean).map((note) => make("small", {}, note));
  return pointer(place, { "data-tone": tone }, mark, make("span", {}, text), ...small);
}

export const FAULT = { tone: "no", sign: "!", word: "at fault" };
export const BULLET = { tone: "plain", sign: "•", word: "item" };

export const pointAtPinned = () => pointAt(pinned?.button.isConnected ? pinned.place : undefined);

function unpin() {
  pinned?.button.setAttribute("aria-pressed", false);
  pinned = null;
  pointAt();
}

function pin(button, place) {
  const wasPinned = pinned?.button === button;
  unpin();
  if (wasPinned) return;
  pinned = { button, place };
  button.setAttribute("aria-pressed", true);
  pointAt(place);
  byId("stage").scrollIntoView({ block: "nearest" });
}

view.changed.listen(unpin);
