// The rules as we read them, and what can be done about each one that we did not understand.

import { Job } from "../core/job.js";
import { button, byId, copy, fillList, make, onClick } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { capital, sentence } from "../core/words.js";
import { line, pointer } from "../grid/pointers.js";
import { view } from "../grid/view.js";
import { writeScript } from "./script.js";

const STATUSES = {
  rule: { tone: "yes", sign: "✓", word: "understood" },
  harmless: { tone: "plain", sign: "–", word: "not a rule" },
  ignored: { tone: "plain", sign: "×", word: "ignored" },
  unread: { tone: "undecided", sign: "?", word: "not understood" },
  guess: { tone: "undecided", sign: "≈", word: "guessed" },
  script: { tone: "yes", sign: "✓", word: "stated by the script" },
};

const UNCHECKED =
  "# Check these guesses against the rules, and then delete the next line.\n" +
  'unread("guessed lines that nobody has checked")\n';

const briefer = new Job("brief", "brief-status");
let wasFoggy = false;

function list() {
  const { page, guessed } = puzzle.shown;
  wasFoggy = view.isFoggy;
  const doubts = doubtsOf(puzzle.shown);
  const { rules, script } = puzzle.shownReading;
  const changes = [rules !== null && "reworded", script && "with your script"];
  byId("completeness").textContent = [doubts || "All understood", ...changes]
    .filter(Boolean)
    .join(" · ");
  byId("completeness").dataset.tone = doubts ? "undecided" : "yes";
  const focused = document.activeElement.closest("#sentences li")?.firstChild.dataset.id;
  fillList("sentences", page.items.map(row));
  byId("sentences")
    .querySelector(`[data-id="${focused}"] + .actions button`)
    ?.focus({ preventScroll: true });
  fillList(
    "kinds",
    page.kinds.map((kind) =>
      pointer(kind, {}, kind.count > 1 ? `${kind.name} × ${kind.count}` : kind.name),
    ),
  );
  fillList("assumptions", page.notes.map(sentence));
  byId("guess-result").hidden = !puzzle.shownReading.guess;
  byId("guess-status").textContent = guessWords(puzzle.shown);
  byId("keep-guess").hidden = !guessed.length;
  byId("brief").hidden = true;
}

function doubtsOf({ unread, read_by: reader, page }) {
  const parts = [
    unread.length && `${unread.length} not understood`,
    page.ignored && `${page.ignored} ignored`,
    reader === "guess" && `guessed, ${unread.length ? "not " : ""}confirmed`,
  ];
  return capital(parts.filter(Boolean).join(" · "));
}

function guessWords({ assumptions, remarks }) {
  const finding = assumptions.findLast((text) => text.startsWith("the guessed rules"));
  return sentence(finding ?? remarks.at(-1) ?? "nothing is left to guess");
}

function row(item) {
  const isOthers = item.by && item.status === "rule";
  const status = STATUSES[isOthers ? item.by : item.status] ?? STATUSES.script;
  const guesses = puzzle.shown.guessed
    .filter(({ id }) => id === item.id)
    .map(({ rule }) => make("code", {}, rule));
  const isHidden = view.isFoggy && item.kind !== "sentence";
  const reason = item.status === "unread" && !view.isFoggy && item.reason;
  const note =
    (isOthers || item.status === "unread") &&
    sentence(reason ? `${status.word}: ${reason}` : status.word);
  const text = isHidden ? "Something that may lie under the fog" : item.text;
  const entry = line(item, status, text, note, ...(view.isFoggy ? [] : guesses));
  Object.assign(entry.dataset, { status: item.status, id: item.id });
  return [entry, item.key && make("div", { class: "actions" }, ...actions(item))];
}

function actions(item) {
  const others = () => puzzle.reading.ignored.filter((key) => key !== item.key);
  if (item.status === "ignored")
    return [button("Restore", () => puzzle.reread({ ignored: others() }))];
  const ignore = button("Ignore", () => puzzle.reread({ ignored: [...others(), item.key] }));
  if (item.kind === "conflict") return [ignore];
  return [
    ignore,
    !puzzle.shownReading.guess && button("Guess", () => puzzle.reread({ guess: true })),
    button("Copy the brief", copyBrief, {
      title: "All that a person or a chatbot needs to write the script",
    }),
    button("Write a script", () => writeScript(outline(item))),
  ];
}

/** The start of a script for an unread item. Its text stays within comments. */
function outline({ id, text }) {
  const comment = text.replace(/[\s\p{C}]+/gu, " ").replace(/(.{1,64})(?: |$)/g, "# $1\n");
  return `${view.isFoggy && !id.startsWith("s") ? "" : comment}explain(${JSON.stringify(id)})\n`;
}

async function copyBrief() {
  const reply = await briefer.ask(puzzle.unguessedFields, "Writing the brief…");
  if (!reply) return;
  Object.assign(byId("brief"), { hidden: false, value: reply.brief });
  const first = (await copy(byId("brief")))
    ? "The brief is copied"
    : "Copy the brief from this box";
  briefer.tell(
    "plain",
    `${first}. Give it to a person or a chatbot, and paste their answer under “Write a script”.`,
  );
}

onClick("drop-guess", () => puzzle.reread({ guess: false }));
onClick("keep-guess", () => writeScript(UNCHECKED + puzzle.shown.script));
puzzle.read.listen(list);
view.changed.listen(() => view.isFoggy !== wasFoggy && list());
