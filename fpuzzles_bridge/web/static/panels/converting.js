// The puzzle in another format, with all that is lost on the way; or its picture as a file.

import { Job } from "../core/job.js";
import { byId, copy, fillList, make, onClick, onSubmit } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { count, sentence } from "../core/words.js";
import { view } from "../grid/view.js";

const job = new Job("convert", "convert-status");

function show(reply) {
  byId("converted").hidden = !reply?.output;
  byId("output").value = reply?.output ?? "";
  byId("copy").textContent = "Copy";
  fillList(
    "losses",
    (reply?.losses ?? []).map(({ message }) => sentence(message)),
  );
}

/** The server proves a solution for true, keeps the stored one for null, and holds none for false. */
function solutionWanted() {
  if (byId("with-solution").checked) return true;
  return byId("keep-solution").checked ? null : false;
}

async function convert() {
  show(null);
  const [to, data] = byId("format").value.split(" ");
  const solution = solutionWanted();
  const reply = await job.ask(
    { ...puzzle.fields, to, data: Boolean(data), solution },
    "Converting…",
  );
  if (!reply) return;
  show(reply);
  const [lost, drops] = [reply.losses.length, solution === false && puzzle.shown.has_solution];
  const findings = [
    drops && "The solution that the link stores is left out.",
    lost ? `This format loses ${count(lost, "thing")}.` : `Nothing ${drops ? "else " : ""}is lost.`,
    puzzle.shown.read_by === "guess" &&
      "This copy was made under guessed rules, and may not open with them.",
  ];
  const tone = reply.output && (lost || drops) ? "undecided" : reply.verdict;
  job.tell(tone, ...reply.remarks.map(sentence), ...(reply.output ? findings : []));
  byId("convert-findings").scrollIntoView({ block: "nearest" });
}

function savePicture() {
  const href = URL.createObjectURL(new Blob([view.picture], { type: "image/svg+xml" }));
  make("a", { href, download: `${puzzle.shown.title || "puzzle"}.svg` }).click();
  URL.revokeObjectURL(href);
}

onSubmit("convert-form", convert);
byId("convert-form").addEventListener("change", () => {
  job.stop();
  show(null);
});
onClick("copy", async () => {
  byId("copy").textContent = (await copy(byId("output"))) ? "Copied" : "Copy it by hand";
});
onClick("save-picture", savePicture);
puzzle.read.listen((isNew) => {
  if (isNew) byId("convert-form").reset();
  byId("keep-choice").hidden = !puzzle.shown.has_solution;
  show(null);
});
