// One of the server's jobs, with the line on which the page reports it.

import { button, byId, make } from "./parts.js";
import { sentence } from "./words.js";

const SLOW_MS = 1000;
const all = [];

export class Job {
  /** The seconds that the server gives a job, once it has said so. */
  static timeLimit = null;

  /** That of the last reply. */
  error = null;
  #request = null;
  #clock;

  /** A job that `outlives` the reading of a puzzle is not stopped with all the others. */
  constructor(name, lineId, { scrollsIf = () => true, outlives = false } = {}) {
    Object.assign(this, { name, scrollsIf, line: byId(lineId) });
    if (!outlives) all.push(this);
  }

  static stopAll() {
    for (const job of all) job.stop();
  }

  /** `tone` is a verdict, "plain" or "busy". Each further argument is a line, unless it is empty. */
  say(tone, ...lines) {
    this.line.dataset.tone = tone;
    this.line.textContent = lines.filter(Boolean).join("\n");
  }

  /** As `say`, and bring the line into view. */
  tell(tone, ...lines) {
    this.say(tone, ...lines);
    this.#bringIntoView();
  }

  /** Put a button at the top of the line. It takes over the focus of one that it replaces. */
  offer(label, action) {
    const node = button(label, action);
    this.line.prepend(node);
    if (document.activeElement === document.body) node.focus({ preventScroll: true });
    this.#bringIntoView();
  }

  #bringIntoView() {
    if (this.scrollsIf()) this.line.scrollIntoView({ block: "nearest" });
  }

  /** Give up any request under way, which also ends its work on the server, and clear the line. */
  stop() {
    this.#request?.abort();
    this.#request = this.error = null;
    clearInterval(this.#clock);
    this.say("plain");
  }

  /** The server's reply; or null after an error, which is shown, or once the request is given up. */
  async ask(fields, busyText) {
    this.stop();
    const request = (this.#request = new AbortController());
    this.say("busy", busyText);
    this.#showTimeOnceSlow();
    const reply = await post(this.name, fields, request.signal);
    if (request.signal.aborted) return null;
    this.stop();
    if (!reply.error) return reply;
    this.error = reply.error;
    const ranOut = ["timeout", "out-of-memory"].includes(reply.error.code);
    this.tell(ranOut ? "undecided" : "no", sentence(reply.error.message));
    return null;
  }

  #showTimeOnceSlow() {
    const [start, time] = [Date.now(), make("span", { "aria-hidden": true })];
    this.#clock = setInterval(() => {
      const limit = Job.timeLimit ? ` of at most ${Job.timeLimit} s` : "";
      time.textContent = ` ${Math.round((Date.now() - start) / 1000)} s${limit}`;
      if (time.isConnected) return;
      this.line.append(time);
      this.offer("Stop", () => this.stop());
    }, SLOW_MS);
  }
}

async function post(name, fields, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(fields);
    return await (await fetch(`/api/${name}`, { method: "POST", headers, body, signal })).json();
  } catch {
    return { error: { message: "the server does not answer; is it still running?" } };
  }
}
