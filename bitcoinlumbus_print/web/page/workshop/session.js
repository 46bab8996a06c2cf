// Keeps the open step up to date: each change is kept, shown at once, and then sent to Python.

import { byId } from "../shared/elements.js";
import { say } from "../shared/words.js";
import { asUpload } from "./files.js";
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
  const { work } = kept;
  const sent = { source: work.questions.source, sheet: work.questions.sheet, logo: work.game.logo };
  const holder = byId(`step-${asked.name}`);
  asked.showChoices();
  isAnswered = false;
  holder.dataset.state = "asking";
  const reply = await ask({ call: asked.name, work }, { again: refresh, isWanted });
  if (reply && !reply.refused && work === kept.work) accept(reply, sent);
  if (!isWanted()) return;
  if (reply?.about && sent[reply.about]) {
    (reply.about === "sheet" ? undoSheet : undoLogo)(reply);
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

function accept(reply, { source, sheet, logo }) {
  kept.accepted.source = source;
  if (reply.sheet) kept.accepted.sheet = sheet;
  if (reply.as_earlier)
    kept.earlierSheets = [reply.as_earlier, ...(sheet.earlier ?? [])].slice(0, MOST_EARLIER_SHEETS);
  if (reply.has_logo) kept.accepted.logo = logo;
  if (kept.isTouched) keepOrWarn({ tellOtherTabs: false });
}

function refuseFile(reply, refused, earlier) {
  const after = earlier ? say("refused.earlier_stays", { name: earlier.name }) : "";
  showRefusal(reply, { before: say("refused.file", { name: refused.name }), after });
}

// A sheet or a logo that Python refuses is taken back, so that the earlier one is not lost.
function undoSheet(reply) {
  const refused = kept.work.questions.sheet.file;
  const { source = kept.work.questions.source, sheet } = kept.accepted;
  const earlier = sheet && sheet.file.data !== refused.data ? sheet : null;
  change(({ questions }) => Object.assign(questions, { source, sheet: earlier }));
  refuseFile(reply, refused, source !== "bitcoin" && earlier?.file);
}

function undoLogo(reply) {
  const refused = kept.work.game.logo;
  const earlier = kept.accepted.logo?.data !== refused.data ? (kept.accepted.logo ?? null) : null;
  change(({ game }) => (game.logo = earlier));
  refuseFile(reply, refused, earlier);
}

// Resolves to the file as the work holds it. If it is over the limit or unreadable, it says so instead.
export async function readUpload(file, limit, name = file.name) {
  clearTrouble();
  if (file.size <= limit)
    return asUpload(file, name).catch(() => showTrouble(say("refused.unreadable", { name })));
  refuseFile({ refused: { say: "file.too_large", values: { megabytes: limit / 1e6 } } }, { name });
  return null;
}
