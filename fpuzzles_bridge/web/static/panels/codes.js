// Checking a solution code, or revealing it.

import { Job } from "../core/job.js";
import { byId, onClick, onSubmit } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { report } from "../core/reports.js";
import { work } from "../core/work.js";

const job = new Job("code", "code-status");
let trusted = false;

async function ask(code) {
  const spec = byId("spec").value.trim();
  if (!spec) {
    job.tell("plain", "Give the instruction first, such as “Row 5 from left to right”.");
    byId("spec").focus();
    return;
  }
  trusted = puzzle.trusts;
  const reply = await job.ask(
    { ...puzzle.fields, spec, code, trust_stored: trusted },
    "Working it out…",
  );
  if (!reply) return;
  const found = reply.code && `The code is ${reply.code}`;
  job.tell(reply.verdict, ...report(reply, found, finding(reply), `Read as: ${reply.read_as}`));
}

function finding({ correct, complete, judged_by: judge }) {
  if (correct === null) return null;
  if (complete || judge === "stored") return `That is ${correct ? "" : "not "}the right code.`;
  return `That code ${correct ? "fits" : "does not fit"} the rules understood.`;
}

onSubmit("code-form", () => ask(byId("code").value));
onClick("reveal-code", () => ask(null));
byId("code-form").addEventListener("input", ({ target }) => {
  job.stop();
  work.draft(target.id, target.value);
});
puzzle.read.listen(() => {
  byId("spec").value = work.drafts.spec ?? puzzle.shown.page.spec;
  byId("code").value = work.drafts.code ?? "";
});
puzzle.changed.listen(() => puzzle.trusts !== trusted && job.stop());
