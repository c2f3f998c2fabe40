// The open puzzle, as the server reads it under the user's changes.

import { Job } from "./job.js";
import { Signal, same } from "./parts.js";
import { PLAIN_READING, work } from "./work.js";

const reader = new Job("show", "reading-status");

let attempt = null; // The reading that is under way, and its job.
let followed = null; // The puzzle, and the reading of its work, that were last seen to.

export const puzzle = {
  /** `{ source, index }`, or null while none is open. */
  name: null,
  /** The server's reply to `show`. */
  shown: null,
  /** The reading that it answers. */
  shownReading: null,
  /** Sent with each new `shown`, and with true if it is of another puzzle. */
  read: new Signal(),
  /** Sent after that, and after each change to the work: whatever was said of the grid is stale. */
  changed: new Signal(),

  /** What every job is asked about. */
  get fields() {
    return this.shown.page.guessed ? { source: this.shown.page.guessed } : this.unguessedFields;
  },

  get unguessedFields() {
    const { rules, options, script } = this.shownReading;
    return { ...this.name, rules, options, script: script || null, ignore: this.shown.page.ignore };
  },

  /** False while `shown` is about to give way to another reading. */
  get isSettled() {
    return attempt === null;
  },

  /** Whether the user's reading could not be had, so that `shown` answers an earlier one. */
  get isBehind() {
    return this.isSettled && !same(this.shownReading, work.now.reading);
  },

  /** The user's reading, with any change that is still under way. */
  get reading() {
    return attempt?.reading ?? work.now.reading;
  },

  get isFoggy() {
    return Boolean(this.shown.page.fog) && !work.now.lifted;
  },

  /** Whether the user has chosen the setter's stored answer for the judge. */
  get trusts() {
    return work.now.trusts && !this.shown.complete && this.shown.has_solution;
  },

  /** Take up a puzzle that was read with no changes, and then the work that was kept for it. */
  open(name, reply) {
    this.close();
    this.name = name;
    work.open(name);
    show(reply, PLAIN_READING, true);
    follow();
  },

  close() {
    Job.stopAll();
    this.name = attempt = null;
  },

  /** Whether the puzzle could be read with these changes. Only then do they join the work. */
  reread(changes, job = reader) {
    return ask({ ...this.reading, ...changes }, job);
  },

  /** Whether a change to the reading was under way. It is given up. */
  cancel() {
    if (this.isSettled || same(attempt.reading, work.now.reading)) return false;
    attempt.job.stop();
    return true;
  },
};

function show(reply, reading, isNew) {
  [puzzle.shown, puzzle.shownReading] = [reply, reading];
  Job.timeLimit = reply.page.time_limit;
  Job.stopAll();
  puzzle.read.send(isNew);
}

async function ask(reading, job) {
  Job.stopAll();
  const own = (attempt = { reading, job });
  puzzle.changed.send();
  const { ignored, script, ...rest } = reading;
  const fields = { ...puzzle.name, ...rest, script: script || null, page: { ignored } };
  const reply = await job.ask(fields, reading.guess ? "Guessing…" : "Reading the rules…");
  if (attempt !== own) return false;
  attempt = null;
  if (reply) show(reply, reading, false);
  if (!reply || !work.change({ reading })) puzzle.changed.send();
  return Boolean(reply);
}

/** Bring `shown` in line with the work. A reading that fails is not tried at each digit again. */
function follow() {
  const { reading } = work.now;
  const isNew = followed?.name !== puzzle.name || !same(followed.reading, reading);
  followed = { name: puzzle.name, reading };
  if (isNew && !same(reading, puzzle.shownReading)) return ask(reading, reader);
  if (isNew) {
    attempt?.job.stop();
    attempt = null;
  }
  puzzle.changed.send();
}

work.changed.listen(() => puzzle.name && follow());
