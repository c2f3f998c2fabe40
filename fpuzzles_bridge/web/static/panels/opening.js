// Opening a puzzle: from the box at the top, a sample, or the address.

import { addressOf, nameInAddress, putInAddress } from "../core/address.js";
import { Job } from "../core/job.js";
import { byId, fillList, make, onSubmit } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { pastedLink } from "../grid/cells.js";

const job = new Job("show", "open-status", { outlives: true });
const [box, number] = [byId("source"), byId("index")];

export async function start() {
  addEventListener("popstate", followAddress);
  followAddress();
  const samples = await (await fetch("/static/samples.json")).json();
  const link = ({ name, about, source }) =>
    make("a", { href: addressOf({ source }) }, make("b", {}, name), about);
  fillList("samples", samples.map(link));
}

function followAddress() {
  const name = nameInAddress();
  job.stop();
  puzzle.close();
  byId("puzzle").hidden = true;
  byId("welcome").hidden = Boolean(name);
  document.title = "fpuzzles-bridge";
  fillIn(name ?? { source: "" });
  if (name) open(name);
  else box.focus();
}

function fillIn({ source, index }) {
  box.value = source;
  Object.assign(number, { hidden: !index, value: index ?? "" });
}

async function open(name) {
  const reply = await job.ask(name, "Reading the puzzle…");
  if (reply) {
    putInAddress(name);
    byId("welcome").hidden = true;
    byId("puzzle").hidden = false;
    puzzle.open(name, reply);
  } else if (job.error?.code === "several-puzzles") {
    number.hidden = false;
    number.focus();
  } else if (job.error?.code === "no-link") {
    job.line.append("\nPaste the puzzle’s link into the box now, and it joins the page.");
  }
}

function describe(isNew) {
  const { title, author, rows, columns } = puzzle.shown;
  byId("title").textContent = title || "Untitled puzzle";
  document.title = `${title || "Untitled puzzle"} · fpuzzles-bridge`;
  byId("byline").textContent = [author && `by ${author}`, `${rows} × ${columns}`]
    .filter(Boolean)
    .join(" · ");
  if (!isNew) return;
  box.scrollTo(0, 0);
  byId("cards").scrollTo(0, 0);
  byId("title").focus({ preventScroll: true });
  byId("puzzle").scrollIntoView();
}

const submit = () => open({ source: box.value.trim(), index: number.valueAsNumber || undefined });

function replaceSource(source) {
  fillIn({ source });
  submit();
}

onSubmit("open-form", submit);
box.addEventListener("focus", () => box.select());
box.addEventListener("input", ({ inputType }) => {
  if (inputType !== "insertLineBreak") job.stop();
  Object.assign(number, { hidden: true, value: "" });
});
// The box shows one line, so a paste replaces all: joined to unseen old text, it would not open.
// Only a page that lacks its link waits for one.
box.addEventListener("paste", (event) => {
  event.preventDefault();
  const text = event.clipboardData.getData("text");
  const isAwaited = job.error?.code === "no-link" && /^\S+$/.test(text.trim());
  replaceSource(isAwaited ? `${text.trim()}\n${box.value}` : text);
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  byId("open-form").requestSubmit();
});
pastedLink.listen(replaceSource);
puzzle.read.listen(describe);
