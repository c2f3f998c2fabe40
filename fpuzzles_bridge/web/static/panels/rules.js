// Sentences, constraints and violations, as buttons that point at their place on the board.

import { byId, fillList, make, sentence } from "./parts.js";

const STATUSES = {
  rule: { tone: "yes", sign: "✓", word: "understood" },
  harmless: { tone: "plain", sign: "–", word: "not a rule" },
  ignored: { tone: "plain", sign: "×", word: "ignored" },
  unread: { tone: "undecided", sign: "?", word: "not understood" },
  broken: { tone: "no", sign: "!", word: "broken" },
};

export class Items {
  #pinned = null;

  constructor(board, onIgnore) {
    this.board = board;
    this.onIgnore = onIgnore;
  }

  /** List the rules of a reply from `show`. */
  showRules({ complete, unread, assumptions, page }) {
    this.unpin();
    const badge = byId("completeness");
    badge.dataset.tone = complete ? "yes" : "undecided";
    badge.textContent = complete ? "All understood" : `${unread.length} not understood`;
    fillList("sentences", page.items.map((item) => this.#row(item)));
    fillList("kinds", page.kinds.map((kind) => this.#chip(kind)));
    fillList("assumptions", assumptions.map((text) => sentence(`assumed: ${text}`)));
  }

  showViolations(violations) {
    if (byId("violations").contains(this.#pinned?.button)) this.unpin();
    const item = ({ message, cells }) => ({ status: "broken", text: sentence(message), cells });
    fillList("violations", violations.map((violation) => this.#row(item(violation))));
    this.board.markWrong(violations.flatMap(({ cells }) => cells));
  }

  unpin() {
    this.#pinned?.button.setAttribute("aria-pressed", false);
    this.#pinned = null;
    this.board.pointAt();
  }

  #chip(kind) {
    const label = kind.count > 1 ? `${kind.name} × ${kind.count}` : kind.name;
    return this.#pointer(kind, {}, label);
  }

  #row(item) {
    const { tone, sign, word } = STATUSES[item.status];
    const mark = make("span", { class: "mark", role: "img", "aria-label": word, title: word }, sign);
    const attributes = { "data-tone": tone, "data-status": item.status };
    const button = this.#pointer(item, attributes, mark, make("span", {}, item.text));
    if (item.status !== "unread") return [button];
    button.append(make("small", {}, sentence(item.reason ? `${word}: ${item.reason}` : word)));
    const ignore = make("button", { type: "button", class: "ignore" }, "Ignore");
    ignore.addEventListener("click", () => this.onIgnore(item.id));
    return [button, ignore];
  }

  /** A button that points at `place` while it is hovered, has the focus or is pressed in. */
  #pointer(place, attributes, ...children) {
    const own = { type: "button", class: "item", "aria-pressed": false, ...attributes };
    const button = make("button", own, ...children);
    for (const name of ["mouseenter", "focus"]) {
      button.addEventListener(name, () => this.board.pointAt(place));
    }
    for (const name of ["mouseleave", "blur"]) {
      button.addEventListener(name, () => this.board.pointAt(this.#pinned?.place));
    }
    button.addEventListener("click", () => this.#pin(button, place));
    return button;
  }

  #pin(button, place) {
    const wasPinned = this.#pinned?.button === button;
    this.unpin();
    if (wasPinned) return;
    this.#pinned = { button, place };
    button.setAttribute("aria-pressed", true);
    this.board.pointAt(place);
    byId("board").scrollIntoView({ block: "nearest" });
  }
}
