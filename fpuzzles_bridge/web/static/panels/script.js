// The user's script: a box with numbered lines, in which an error is shown at its line.

import { Job } from "../core/job.js";
import { byId, make, onSubmit } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { work } from "../core/work.js";

const job = new Job("show", "script-status");
const box = byId("script");
let faultyLine = null;

/** Open the box, with some lines added to what it holds. */
export function writeScript(lines) {
  byId("scripting").open = true;
  if (!box.value.includes(lines))
    box.value = [box.value.trimEnd(), lines].filter(Boolean).join("\n\n");
  edited();
  box.focus({ preventScroll: true });
  box.setSelectionRange(box.value.length, box.value.length);
  byId("script-form").scrollIntoView({ block: "nearest" });
}

function edited() {
  if (puzzle.isSettled) job.stop();
  work.draft("script", box.value === work.now.reading.script ? undefined : box.value);
  numberLines(null);
}

function numberLines(faulty) {
  const lines = box.value.split("\n");
  faultyLine = faulty;
  box.rows = Math.max(5, lines.length + 1);
  const number = (_, n) => make("span", n + 1 === faulty ? { class: "faulty" } : {}, String(n + 1));
  byId("script-lines").replaceChildren(...lines.map(number));
}

function refresh() {
  const text = work.drafts.script ?? work.now.reading.script;
  if (box.value !== text) box.value = text;
  numberLines(job.error ? faultyLine : null);
}

/** A chatbot wraps its script in a fence. */
const unfenced = (text) => /^```.*\n([^]*?)^```/m.exec(text)?.[1] ?? text;

async function apply() {
  const script = (box.value = unfenced(box.value));
  edited();
  if (await puzzle.reread({ script, guess: false }, job)) {
    if (box.value === script) work.draft("script", undefined);
    job.tell(
      byId("completeness").dataset.tone,
      `The script is in force. ${byId("completeness").textContent}.`,
    );
  } else if (job.error) {
    goTo(...(/^line (\d+), column (\d+)/.exec(job.error.message)?.slice(1).map(Number) ?? []));
  }
}

function goTo(line, column) {
  const lines = box.value.split("\n");
  if (!(line <= lines.length)) return;
  numberLines(line);
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start + column - 1, start + lines[line - 1].length);
  byId("script-lines").children[line - 1].scrollIntoView({ block: "nearest" });
  job.line.scrollIntoView({ block: "nearest" });
}

box.addEventListener("input", edited);
box.addEventListener(
  "keydown",
  (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && apply(),
);
onSubmit("script-form", apply);
puzzle.read.listen((isNew) => {
  if (isNew) byId("scripting").open = Boolean(work.drafts.script ?? work.now.reading.script);
});
puzzle.changed.listen(refresh);
