// What the page says of itself: the work in progress, and what went wrong.

import { byId, listRemarks } from "../shared/elements.js";
import { say } from "../shared/words.js";
import { call, EngineStopped } from "./engine.js";
import { remarkOf, worded } from "./wording.js";

let running = 0;
let retry = null;

function showProgress({ stage, share }) {
  const doing = say(`doing.${stage}`);
  if (byId("doing").textContent !== doing) byId("doing").textContent = doing;
  if (share == null) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
}

function countRunning(change) {
  running += change;
  byId("progress").hidden = !running;
  byId("privacy").hidden = running > 0;
  if (!running) byId("doing").textContent = "";
}

// With `again`, the message offers to try once more. One that `passes` goes with the next answer.
export function showTrouble(message, { remarks = [], again = null, passes = false } = {}) {
  const box = byId("trouble");
  box.firstElementChild.textContent = message;
  listRemarks(box.querySelector("ul"), remarks);
  Object.assign(box, { hidden: false, passes });
  retry = again;
  byId("retry").hidden = !again;
  byId("dismiss").hidden = passes || Boolean(again);
  box.scrollIntoView({ block: "nearest" });
}

export function clearTrouble({ onlyPassing = false } = {}) {
  if (!onlyPassing || byId("trouble").passes) byId("trouble").hidden = true;
}

export function showRefusal({ refused, errors = [] }, { before = "", after = "", passes = false } = {}) {
  const remarks = errors.map(({ remark, place }) => remarkOf(remark, place));
  if (refused.say.startsWith("refused.") && refused.text)
    remarks.push({ severity: "error", message: refused.text });
  showTrouble([before, worded(refused), after].filter(Boolean).join(" "), { remarks, passes });
}

export function showStopped(error, again) {
  if (!(error instanceof EngineStopped)) throw error;
  showTrouble(say(`stopped.${error.message}`), { again, passes: true });
}

// Calls Python and shows its progress. Resolves to null if it stopped, and then offers `again`.
export async function ask(request, { again, isWanted } = {}) {
  if (!running) showProgress({ stage: "working" });
  countRunning(1);
  try {
    return await call(request, { report: showProgress, isWanted });
  } catch (error) {
    showStopped(error, again);
    return null;
  } finally {
    countRunning(-1);
  }
}

byId("retry").addEventListener("click", () => {
  clearTrouble();
  retry();
});
byId("dismiss").addEventListener("click", () => clearTrouble());
