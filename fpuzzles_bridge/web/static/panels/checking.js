// Checking the user's digits and layers as they change.

import { Job } from "../core/job.js";
import { byId, fillList } from "../core/parts.js";
import { puzzle } from "../core/puzzle.js";
import { report } from "../core/reports.js";
import { count, sentence } from "../core/words.js";
import { work } from "../core/work.js";
import { layerTexts } from "../grid/layers.js";
import { FAULT, line } from "../grid/pointers.js";
import { digitsText, view } from "../grid/view.js";
import { changedGivens, markChangedGivens } from "./pasting.js";

const TYPING_PAUSE_MS = 200;

// Nobody who is at work further down the page is pulled away.
const job = new Job("check", "check-status", {
  scrollsIf: () => document.activeElement.closest("#stage, .controls"),
});
let timer;

function checkSoon() {
  clearTimeout(timer);
  job.stop();
  showFaults([]);
  if (!puzzle.isSettled) return;
  if (Object.keys({ ...view.typed, ...layerTexts("textToCheck") }).length) {
    job.say("busy", "Checking…");
    timer = setTimeout(check, TYPING_PAUSE_MS);
  } else {
    view.showFog(null);
    job.say("plain", "Type or paste digits to check them.");
  }
}

async function check() {
  if (!puzzle.name) return;
  const { typed, givens } = view;
  const fields = {
    grid: digitsText({ ...typed, ...givens }),
    layers: layerTexts("textToCheck"),
    trust_stored: puzzle.trusts,
    page: puzzle.isFoggy ? { typed: digitsText(typed) } : {},
  };
  const reply = await job.ask({ ...puzzle.fields, ...fields }, "Checking…");
  if (!reply) return;
  if (reply.page.fog) view.showFog(reply.page.fog);
  const { digits } = work.now;
  if (reply.page.fog && changedGivens(digits).length) {
    work.change({ digits: view.typed }, { amend: true });
    return markChangedGivens(digits);
  }
  // The fog has uncovered givens, or covered some, so the grid that was checked is not the one shown.
  if (digitsText({ ...view.typed, ...view.givens }) !== fields.grid) return check();
  const seen = reply.page.fog ? seenInFog(reply) : reply;
  showFaults(seen.violations);
  // That a layer is not finished is news only once the digits are.
  const remarks = seen.remarks.filter(
    (remark) => !(seen.empty_cells && remark.endsWith("is not finished")),
  );
  job.tell(seen.verdict, ...report({ ...seen, remarks }, finding(seen)));
}

/** Until the grid is full, the verdict must not tell of hidden clues either. */
function seenInFog(reply) {
  const { violations } = reply.page.fog;
  if (!reply.empty_cells || reply.judged_by === "stored") return { ...reply, violations };
  const [status, verdict] = violations.length ? ["invalid", "no"] : ["incomplete", "plain"];
  return {
    ...reply,
    violations,
    status,
    verdict: reply.complete ? verdict : "undecided",
    remarks: [],
  };
}

function finding({ status, complete, violations, empty_cells: empty, judged_by: judge }) {
  const toGo = empty ? `${count(empty, "cell")} to go` : "";
  if (judge === "stored")
    return { solved: "Solved.", incomplete: sentence(toGo), invalid: "" }[status];
  const rule = puzzle.isFoggy ? "rule that you can see" : "rule";
  return {
    invalid: violations.length
      ? `${count(violations.length, "rule")} broken.`
      : "Something under the fog is broken.",
    incomplete: `No ${rule} is broken so far${toGo && `; ${toGo}`}.`,
    solved: complete ? "Solved: every rule holds." : "The grid is full, and no rule is broken.",
  }[status];
}

function showFaults(faults) {
  fillList(
    "violations",
    faults.map(({ message, cells }) => line({ cells }, FAULT, sentence(message))),
  );
  const wrong = new Set(faults.flatMap(({ cells }) => cells));
  for (const input of byId("cells").children)
    input.setAttribute("aria-invalid", wrong.has(input.dataset.cell));
}

puzzle.changed.listen(checkSoon);
