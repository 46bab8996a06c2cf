// Step 4's "Print only what changed": the kits that were downloaded, and what differs from each.

import { byId, element } from "../shared/elements.js";
import { language, say } from "../shared/words.js";
import { facts, keepOrWarn } from "./session.js";
import { kept } from "./store.js";
import { listed } from "./wording.js";

let changes = [];

// Nobody can know whether a download was printed, so the earlier ones stay on offer.
export function record(printed, isWholeKit) {
  const others = kept.work.printed.filter((own) => own.code !== printed.code);
  const latest = { ...printed, when: new Date().toISOString(), isWholeKit };
  kept.work.printed = [latest, ...others].slice(0, facts.limits.records);
  kept.isTouched = true;
  keepOrWarn();
}

function recordName({ code, when }) {
  if (!when) return say("changes.opened", { code });
  const date = new Date(when).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });
  return say("changes.downloaded", { date });
}

function linesOf({ was_for: wasFor, replaced, new: added, withdrawn, parts, optional }) {
  if (wasFor) {
    const size = say(`size.${wasFor.size}`, {}, wasFor.size);
    return [say("changes.was_for", { tables: wasFor.tables, size })];
  }
  const titles = (names) => names.map((part) => say(`part.${part}`));
  const needed = parts.filter((part) => !optional.includes(part));
  const lines = Object.entries({ replaced, added, parts: titles(needed), optional: titles(optional) })
    .filter(([, names]) => names.length)
    .map(([key, names]) => say(`changes.${key}`, { count: names.length, names: listed(names) }));
  lines.push(...withdrawn.map(([id, question]) => say("changes.withdrawn", { id, question }).trim()));
  const { tables } = kept.work.printing;
  if (lines.length && tables > 1) lines.push(say("changes.each_table", { tables }));
  return lines.length ? lines : [say("changes.none")];
}

const chosenChanges = () => changes.find(({ code }) => code === byId("since").value);

function showChosen() {
  const own = chosenChanges();
  byId("reprint-list").replaceChildren(...linesOf(own).map((line) => element("li", "", line)));
  byId("download-changes").textContent = say("changes.download", { count: own.sheets });
  byId("download-changes").hidden = !(own.replaced.length || own.new.length || own.parts.length);
}

// After a download of changes their list stays, since the cards have yet to be swapped.
function codeToShow(codeNow) {
  if (!byId("downloaded-changes").hidden) return byId("since").value;
  const [latest, before] = kept.work.printed;
  return latest.code === codeNow && !latest.isWholeKit && before ? before.code : latest.code;
}

export function showChanges(reply) {
  changes = reply?.changes ?? [];
  byId("reprint").hidden = changes.every((own) => own.code === reply.code);
  if (!changes.length) return;
  const code = codeToShow(reply.code);
  const options = changes.map((own) => new Option(recordName(own), own.code, false, own.code === code));
  byId("since").replaceChildren(...options);
  showChosen();
}

export function changesRequest() {
  const own = chosenChanges();
  const lines = [say("changes.heading"), recordName(own), "", ...linesOf(own).map((line) => `- ${line}`)];
  return { call: "download_changes", since: own.code, text: `${lines.join("\r\n")}\r\n` };
}

byId("since").addEventListener("change", showChosen);
