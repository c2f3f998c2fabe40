// What every part of the page uses. Text from a puzzle enters the page only as text nodes.

export const byId = (id) => document.getElementById(id);

/** A new element. Children that are strings become text. */
export function make(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function fillList(id, entries) {
  byId(id).replaceChildren(...entries.map((entry) => make("li", {}, ...[entry].flat())));
}

export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** One of the server's jobs, with the line on which the page reports it. */
export class Job {
  #request = null;
  errorCode = null; // That of the last reply.

  constructor(name, lineId) {
    this.name = name;
    this.line = byId(lineId);
  }

  get running() {
    return this.#request !== null;
  }

  /** `tone` is a verdict, "plain" or "busy". Each further argument is a line, unless it is empty. */
  say(tone, ...lines) {
    this.line.dataset.tone = tone;
    this.line.textContent = lines.filter(Boolean).join("\n");
  }

  /** Give up any request under way, which also ends its work on the server. */
  stop() {
    this.#request?.abort();
    this.#request = null;
    this.say("plain");
  }

  /** The server's reply; or null after an error, which is shown, or once the request is given up. */
  async ask(fields, busyText) {
    this.stop();
    const request = (this.#request = new AbortController());
    this.say("busy", busyText);
    let reply;
    try {
      const response = await fetch(`/api/${this.name}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(fields),
        signal: request.signal,
      });
      reply = await response.json();
    } catch {
      reply = { error: { message: "the server does not answer; is it still running?" } };
    }
    if (request.signal.aborted) return null;
    this.#request = null;
    this.errorCode = reply.error?.code;
    if (!reply.error) return reply;
    const ranOut = ["timeout", "out-of-memory"].includes(reply.error.code);
    this.say(ranOut ? "undecided" : "no", sentence(reply.error.message));
    return null;
  }
}

/** A message of the server's, with a capital and a full stop. A cell's name keeps its case. */
export function sentence(text) {
  const opened = text.replace(/^(?!r\d)./, (letter) => letter.toUpperCase());
  return /[.?!]$/.test(opened) || !opened ? opened : `${opened}.`;
}

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
