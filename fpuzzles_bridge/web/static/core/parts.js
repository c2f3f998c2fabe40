// What every part of the page uses. Text from a puzzle enters the page only as text nodes.

export const byId = (id) => document.getElementById(id);

/** A new element. Children that are strings become text, and false ones are left out. */
export const make = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const makeSvg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(label, action, attributes = {}) {
  const node = make("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", action);
  return node;
}

/** Each entry is a list item's child, or a list of its children. */
export const listItems = (entries) => entries.map((entry) => make("li", {}, ...[entry].flat()));

export const fillList = (id, entries) => byId(id).replaceChildren(...listItems(entries));

export const onClick = (id, action) => byId(id).addEventListener("click", () => action());

export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Whether the text of a box reached the clipboard. It is left selected either way. */
export async function copy(box) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Browsers keep the clipboard from a page that comes over the network without HTTPS.
    return document.execCommand("copy");
  }
}

/** Calls each listener in turn when it is sent. */
export class Signal {
  #listeners = [];

  listen(listener) {
    this.#listeners.push(listener);
  }

  send(...values) {
    for (const listener of this.#listeners) listener(...values);
  }
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export const without = (object, ...keys) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
