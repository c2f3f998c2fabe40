// The picture of the puzzle, and an input over each of its cells.

import { byId, make } from "./parts.js";

const CELL = 64; // A cell's width in the picture, where the grid starts at (0, 0).
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  #inputs = new Map();
  #typed = {};
  #answer = null;
  #puzzle = null;
  #fogged = false;

  /** `onChange` is called after an edit, and `onPaste` with pasted text that may be a whole grid. */
  constructor(onChange, onPaste) {
    this.onChange = onChange;
    this.onPaste = onPaste;
    const cells = byId("cells");
    cells.addEventListener("focusin", ({ target }) => this.#enter(target));
    cells.addEventListener("keydown", (event) => this.#press(event));
    cells.addEventListener("input", (event) => this.#type(event));
    cells.addEventListener("paste", (event) => this.#paste(event));
  }

  /** Lay out the puzzle of a reply from `show`, with no digits typed. */
  open({ rows, columns, digits, page }) {
    this.#puzzle = { rows, columns, digits, ...page };
    this.#inputs.clear();
    for (let row = 1; row <= rows; row++) {
      for (let column = 1; column <= columns; column++) {
        const input = make("input", {
          class: "cell",
          inputmode: "numeric",
          autocomplete: "off",
          tabindex: this.#inputs.size ? -1 : 0,
          "aria-label": `row ${row} column ${column}`,
        });
        Object.assign(input.dataset, { row, column, cell: `r${row}c${column}` });
        this.#inputs.set(input.dataset.cell, input);
      }
    }
    const cells = byId("cells");
    cells.replaceChildren(...this.#inputs.values());
    cells.style.gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
    cells.style.setProperty("--columns", columns);
    this.#typed = {};
    this.show(null);
  }

  /** Show an answer, which has a `picture`, `digits` and the cells that `differ`; or the puzzle. */
  show(answer) {
    const { picture, fogged, rows, columns } = this.#puzzle;
    this.#answer = answer;
    this.#fogged = !answer && Boolean(fogged) && !byId("lift-fog").checked;
    const source = answer?.picture ?? (this.#fogged ? fogged : picture);
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    byId("picture").replaceChildren(svg);
    const { x, y, width, height } = svg.viewBox.baseVal;
    const share = (part, whole) => `${(100 * part) / whole}%`;
    byId("board").style.maxWidth = `max(20rem, ${(68 * width) / height}vh)`;
    Object.assign(byId("cells").style, {
      left: share(-x, width),
      top: share(-y, height),
      width: share(columns * CELL, width),
      height: share(rows * CELL, height),
    });
    this.#refresh();
    this.#mark("differs", answer?.differ ?? []);
    this.markWrong([]);
  }

  get showsAnswer() {
    return this.#answer !== null;
  }

  /** The typed digits, by cell name. */
  get digits() {
    return this.#typed;
  }

  set digits(digits) {
    const open = ([cell]) => !(cell in this.#puzzle.givens);
    this.#typed = Object.fromEntries(Object.entries(digits).filter(open));
    this.#refresh();
  }

  /** The givens and the typed digits as a grid that the server reads. */
  get text() {
    const digits = { ...this.#puzzle.givens, ...this.#typed };
    const end = ({ dataset }) => (Number(dataset.column) === this.#puzzle.columns ? "\n" : " ");
    return [...this.#inputs].map(([cell, input]) => (digits[cell] ?? ".") + end(input)).join("");
  }

  markWrong(cells) {
    const wrong = new Set(cells);
    for (const [cell, input] of this.#inputs) input.setAttribute("aria-invalid", wrong.has(cell));
  }

  /** Pick out some drawings, by id, and some cells. Fog keeps a clue's cells secret. */
  pointAt({ drawings, cells = [] } = {}) {
    const ids = new Set(drawings);
    const groups = [...byId("picture").querySelectorAll("[data-id]")];
    const meant = groups.filter((group) => group.classList.toggle("meant", ids.has(group.dataset.id)));
    byId("board").classList.toggle("pointing", meant.length > 0);
    this.#mark("meant", this.#fogged && drawings ? [] : cells);
  }

  #mark(name, cells) {
    const marked = new Set(cells);
    for (const [cell, input] of this.#inputs) input.classList.toggle(name, marked.has(cell));
  }

  /** A digit that the picture shows is also in its input, unseen, for screen readers. */
  #refresh() {
    const drawn = this.#answer?.digits ?? this.#puzzle.givens;
    for (const [cell, input] of this.#inputs) {
      input.readOnly = cell in drawn;
      input.value = drawn[cell] ?? this.#typed[cell] ?? "";
    }
  }

  #enter(input) {
    for (const other of this.#inputs.values()) other.tabIndex = other === input ? 0 : -1;
  }

  #press(event) {
    const { target, key } = event;
    if (key in STEPS && !event.altKey && !event.metaKey) {
      const [down, right] = STEPS[key];
      const { row, column } = target.dataset;
      this.#inputs.get(`r${Number(row) + down}c${Number(column) + right}`)?.focus();
    } else if (key === "Backspace" || key === "Delete") {
      this.#write([[target, undefined]]);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** A key replaces the cell's digit, unless the two make a digit together, as 1 and 2 make 12. */
  #type({ target, data }) {
    const old = this.#typed[target.dataset.cell];
    const keys = (data ?? target.value).normalize("NFKC").trim();
    const digit = keys ? (this.#digit(`${old ?? ""}${keys}`) ?? this.#digit(keys)) : undefined;
    const erases = ["", ".", "0"].includes(keys);
    this.#write([[target, digit ?? (erases ? undefined : old)]]);
  }

  /** Up to a row of digits goes in from the cursor on. The server reads anything else. */
  #paste(event) {
    event.preventDefault();
    if (this.showsAnswer) return;
    const text = event.clipboardData.getData("text");
    const keys = this.#digit(text.trim()) === undefined ? [...text.replace(/\s/g, "")] : [text.trim()];
    if (keys.length > this.#puzzle.columns || !keys.every((key) => /^(\d+|\.)$/.test(key))) {
      this.onPaste(text);
      return;
    }
    const inputs = [...this.#inputs.values()];
    const run = inputs.slice(inputs.indexOf(event.target)).slice(0, keys.length);
    this.#write(run.map((input, n) => [input, this.#digit(keys[n])]));
  }

  #digit(text) {
    return this.#puzzle.digits.find((digit) => String(digit) === text);
  }

  #write(entries) {
    if (this.showsAnswer) return;
    for (const [input, digit] of entries) {
      if (input.readOnly || digit === undefined) delete this.#typed[input.dataset.cell];
      else this.#typed[input.dataset.cell] = digit;
    }
    this.#refresh();
    this.onChange();
  }
}
