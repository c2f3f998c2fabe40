// The user's work on the open puzzle: kept in the browser, with every change undoable.

import { Signal, same } from "./parts.js";

export const PLAIN_READING = { ignored: [], rules: null, options: {}, script: "", guess: false };
const FRESH = { digits: {}, layers: {}, reading: PLAIN_READING, trusts: false, lifted: false };
const MOST_UNDOS = 500;
const MOST_UNDOS_KEPT = 100;

let key = null;
let past = [];
let future = [];

export const work = {
  /** Never edited in place. */
  now: FRESH,
  /** What is typed in a box but not applied. The box has its own undo. */
  drafts: {},
  /** False once the browser has refused to store the work. */
  isKept: true,
  changed: new Signal(),

  /** Take up the work on a puzzle. It lasts in this browser, and its undo steps in this tab. */
  open(name) {
    key = `work-1:${JSON.stringify([name.index ?? 0, name.source])}`;
    ({ past = [], future = [] } = read("sessionStorage"));
    load();
  },

  /** With `amend`, this and the change before it are one step to undo. */
  change(parts, { amend = false } = {}) {
    const next = { ...this.now, ...parts };
    if (same(next, this.now)) return false;
    if (!amend) past = [...past.slice(1 - MOST_UNDOS), this.now];
    future = [];
    become(next);
    return true;
  },

  /** An undefined value drops the draft. */
  draft(name, value) {
    this.drafts = { ...this.drafts, [name]: value };
    save();
  },

  get canUndo() {
    return past.length > 0;
  },

  get canRedo() {
    return future.length > 0;
  },

  undo: () => step(past, future),
  redo: () => step(future, past),
};

function step(from, to) {
  if (!from.length) return;
  to.push(work.now);
  become(from.pop());
}

function become(state) {
  work.now = state;
  save();
  work.changed.send();
}

function load() {
  const { now, drafts } = read("localStorage");
  work.now = { ...FRESH, ...now, reading: { ...PLAIN_READING, ...now?.reading } };
  work.drafts = { ...drafts };
}

function save() {
  work.isKept = write("localStorage", { now: work.now, drafts: work.drafts });
  write("sessionStorage", {
    past: past.slice(-MOST_UNDOS_KEPT),
    future: future.slice(-MOST_UNDOS_KEPT),
  });
}

// A store is reached by its name, since a browser that forbids storage throws on its very mention.
function read(store) {
  try {
    return JSON.parse(window[store].getItem(key)) ?? {};
  } catch {
    return {};
  }
}

function write(store, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

// Another tab has worked on the same puzzle.
addEventListener("storage", (event) => {
  if (!key || event.key !== key) return;
  const before = work.now;
  load();
  if (!same(before, work.now)) [past, future] = [[...past, before], []];
  work.changed.send();
});
