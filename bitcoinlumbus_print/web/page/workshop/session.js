// Keeps the open step up to date: each change is kept, shown at once, and then sent to Python.

import { byId } from "../shared/elements.js";
import { say } from "../shared/words.js";
import { ask, clearTrouble, showRefusal, showStopped, showTrouble } from "./status.js";
import { keep, kept } from "./store.js";

export const facts = await (await fetch("facts.json")).json();

const MOST_EARLIER_SHEETS = 8;

// Each step has a `name`, `showChoices()`, and `showReply(reply)`, whose reply may be null.
let step;
let latest = 0;
let hasWarnedOfStorage = false;

export let isAnswered = false;

export function keepOrWarn(options) {
  keep(options).catch(() => {
    if (!hasWarnedOfStorage) showTrouble(say("page.cannot_keep"));
    hasWarnedOfStorage = true;
  });
}

export function change(edit) {
  edit(kept.work);
  kept.isTouched = true;
  keepOrWarn();
  refresh();
}

export function openStep(next) {
  step = next;
  step.showReply(null);
  refresh();
}

// What is on screen is dimmed until the reply to the latest choices has come.
export async function refresh() {
  const [own, asked] = [++latest, step];
  const isWanted = () => own === latest;
  const { sheet } = kept.work.questions;
  const { logo } = kept.work.game;
  const holder = byId(`step-${asked.name}`);
  asked.showChoices();
  isAnswered = false;
  holder.dataset.state = "asking";
  const reply = await ask({ call: asked.name, work: kept.work }, { again: refresh, isWanted });
  if (reply && !reply.refused) accept(reply, sheet, logo);
  if (!isWanted()) return;
  if (reply?.about) {
    undo(reply);
    return;
  }
  isAnswered = Boolean(reply && !reply.refused);
  holder.dataset.state = isAnswered ? "answered" : "refused";
  if (isAnswered) clearTrouble({ onlyPassing: true });
  else if (reply) showRefusal(reply, { passes: true });
  asked.showReply(isAnswered ? reply : null);
  if (isAnswered) dispatchEvent(new Event("answered"));
}

// For an engine that stops outside of a step's call.
export function stop(error) {
  isAnswered = false;
  showStopped(error, refresh);
}

function accept(reply, sheet, logo) {
  if (reply.sheet) kept.accepted.sheet = sheet;
  const [cardFile] = reply.sheet?.card_files ?? [];
  if (cardFile) kept.cardFiles = [cardFile, ...(sheet.earlier ?? [])].slice(0, MOST_EARLIER_SHEETS);
  if (reply.has_logo) kept.accepted.logo = logo;
  if (reply.sheet || reply.has_logo) keepOrWarn({ tellOtherTabs: false });
}

// Takes back a sheet or a logo that Python refused, so that the earlier one is not lost.
function undo(reply) {
  const { about } = reply;
  const owner = about === "sheet" ? kept.work.questions : kept.work.game;
  const fileOf = (own) => own?.file ?? own;
  const [refused, earlier] = [fileOf(owner[about]), fileOf(kept.accepted[about])];
  const hasEarlier = Boolean(earlier) && earlier.data !== refused.data;
  change(() => (owner[about] = hasEarlier ? kept.accepted[about] : null));
  const after = hasEarlier ? say("refused.earlier_stays", { name: earlier.name }) : "";
  showRefusal(reply, { before: say("refused.file", { name: refused.name }), after });
}

// Says so, and returns true, if a file is over its limit.
export function isTooLarge(file, limit) {
  if (file.size <= limit) return false;
  const refused = { say: "file.too_large", values: { megabytes: limit / 1e6 } };
  showRefusal({ refused }, { before: say("refused.file", { name: file.name }) });
  return true;
}
