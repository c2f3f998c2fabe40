// Reading the puzzle another way: in other words, or with another choice on an open point.

import { Job } from "../core/job.js";
import { byId, fillList, make, onClick, onSubmit } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { capital } from "../core/words.js";
import { PLAIN_READING, work } from "../core/work.js";

const job = new Job("show", "rewording-status");
const box = byId("rules");

/** The rule text in force. That of the source is known from the first, plain reading. */
let sourceRules = "";
const applied = () => work.now.reading.rules ?? sourceRules;

function refresh() {
  const text = work.drafts.rules ?? applied();
  if (box.value !== text) box.value = text;
}

function listOptions(isNew) {
  const { rules, page } = puzzle.shown;
  if (isNew) {
    sourceRules = rules.replace(/\r\n?/g, "\n");
    byId("rewording").open = work.drafts.rules !== undefined;
  }
  const focused = document.activeElement.dataset?.option;
  fillList("open-points", page.options.filter(({ matters }) => matters).map(choice));
  fillList("other-points", page.options.filter(({ matters }) => !matters).map(choice));
  if (focused) document.querySelector(`[data-option="${focused}"]:checked`)?.focus();
}

function choice({ name, readings }) {
  const chosen = puzzle.shownReading.options[name] ?? readings[0][0];
  const radio = ([value, meaning]) => {
    const input = make("input", { type: "radio", name, value, "data-option": name });
    input.checked = value === chosen;
    input.addEventListener("change", async () => {
      if (!(await puzzle.reread({ options: { ...puzzle.reading.options, [name]: value } })))
        listOptions();
    });
    return make("label", {}, input, capital(meaning));
  };
  return make(
    "div",
    { role: "radiogroup", "aria-label": name.replaceAll("-", " ") },
    ...readings.map(radio),
  );
}

/** The script, with each sentence under the id that it has in these rules; null if one is gone. */
async function scriptFor(rules) {
  const [{ script }, ids] = [puzzle.reading, /(?<=["'])s\d+(?=["'])/g];
  if (!script.match(ids) || script !== puzzle.shownReading.script) return script;
  const reply = await job.ask({ ...puzzle.name, rules }, "Reading the rules…");
  if (!reply) return null;
  const textOf = (id) => puzzle.shown.sentences.find((each) => each.id === id)?.text;
  const newId = (id) => reply.sentences.find(({ text }) => text === textOf(id))?.id;
  const gone = script.match(ids).find((id) => textOf(id) && !newId(id));
  if (!gone) return script.replace(ids, (id) => newId(id) ?? id);
  job.tell(
    "no",
    `Your script speaks of “${textOf(gone)}”, which this text lacks. Take that out of the script first.`,
  );
  return null;
}

box.addEventListener("input", () => {
  if (puzzle.isSettled) job.stop();
  work.draft("rules", box.value === applied() ? undefined : box.value);
});
onSubmit("reading-form", async () => {
  const text = box.value;
  const rules = text === sourceRules ? null : text;
  const script = await scriptFor(rules);
  if (script === null || !(await puzzle.reread({ rules, script }, job))) return;
  if (box.value === text) work.draft("rules", undefined);
  job.tell(byId("completeness").dataset.tone, `Read again. ${byId("completeness").textContent}.`);
});
onClick("restore", () => {
  work.draft("rules", undefined);
  puzzle.reread(PLAIN_READING, job);
});
puzzle.read.listen(listOptions);
puzzle.changed.listen(refresh);
