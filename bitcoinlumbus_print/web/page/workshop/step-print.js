// Step 4: how to print, the sheets that it takes, and the downloads.

import { byId, element, listRemarks } from "../shared/elements.js";
import { language, say } from "../shared/words.js";
import { check } from "./controls.js";
import { linkTo } from "./files.js";
import { change, facts, keepOrWarn, refresh } from "./session.js";
import { ask, clearTrouble, showRefusal, showTrouble } from "./status.js";
import { kept } from "./store.js";
import { leftOutRemarks, listed, remarkOf } from "./wording.js";

const RADIOS = ["kit", "paper", "sides", "ink", "size"];
const fields = byId("printer").elements;

let changes = [];
// The download that is being made, and the choices of the one that is on offer.
let underWay = "";
let offered = "";

const choicesNow = () => JSON.stringify({ ...kept.work, printed: [] });

export const name = "print";

export function showChoices() {
  const { printing } = kept.work;
  if (offered !== choicesNow()) hideDownloads();
  for (const own of RADIOS) check(own, printing[own]);
  if (fields.tables !== document.activeElement) fields.tables.value = printing.tables;
  fields.answer_key.checked = printing.answer_key;
  byId("answer-key").hidden = printing.kit !== "full";
  byId("download").textContent = say(`print.download_${printing.kit}`);
}

function fileRow({ name, title, sheets, pages, copies, optional }) {
  const [row, heading] = [element("tr", optional ? "optional" : ""), element("th", "", title)];
  const remarks = [
    name,
    copies > 1 && say("print.copies", { count: copies }),
    optional && say("print.optional"),
  ];
  heading.scope = "row";
  heading.append(element("small", "", remarks.filter(Boolean).join(" · ")));
  row.append(heading, element("td", "", optional ? `(${sheets || pages})` : sheets));
  return row;
}

function recordName({ code, when }) {
  const date = when && new Date(when).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });
  return say(when ? "changes.downloaded" : "changes.opened", { code, date });
}

function linesOf({ was_for: wasFor, replaced, new: added, withdrawn, parts, optional }) {
  if (wasFor)
    return [
      say("changes.was_for", { tables: wasFor.tables, size: say(`size.${wasFor.size}`, {}, wasFor.size) }),
    ];
  const titles = (names) => names.map((part) => say(`part.${part}`));
  const names = {
    replaced,
    added,
    parts: titles(parts.filter((part) => !optional.includes(part))),
    optional: titles(optional),
  };
  const lines = Object.entries(names)
    .filter(([, own]) => own.length)
    .map(([key, own]) => say(`changes.${key}`, { count: own.length, names: listed(own) }));
  lines.push(...withdrawn.map(([id, question]) => say("changes.withdrawn", { id, question }).trim()));
  const { tables } = kept.work.printing;
  if (lines.length && tables > 1) lines.push(say("changes.each_table", { tables }));
  return lines.length ? lines : [say("changes.none")];
}

function showChangesSince() {
  const own = changes.find(({ code }) => code === byId("since").value);
  byId("reprint-list").replaceChildren(...linesOf(own).map((line) => element("li", "", line)));
  byId("download-changes").textContent = say("changes.download", { count: own.sheets });
  byId("download-changes").hidden = !(own.replaced.length || own.new.length || own.parts.length);
}

function showChanges(reply) {
  const wasChosen = byId("downloaded-changes").hidden ? "" : byId("since").value;
  changes = reply?.changes ?? [];
  byId("reprint").hidden = changes.every((own) => own.code === reply.code);
  byId("since").replaceChildren(...changes.map((own) => new Option(recordName(own), own.code)));
  // The list stays on what was just downloaded. Otherwise it starts from the last state that differs.
  const chosen =
    changes.find((own) => own.code === wasChosen) ?? changes.find((own) => own.code !== reply.code);
  if (chosen) byId("since").value = chosen.code;
  if (changes.length) showChangesSince();
}

export function showReply(reply) {
  const { kit, sides, tables } = kept.work.printing;
  const seats =
    reply && tables > 1 ? say("print.seats", { players: reply.players, all: reply.players * tables }) : "";
  byId("tables-hint").textContent = `${say("print.tables_hint", { most: facts.limits.tables[1] })} ${seats}`;
  const time =
    reply &&
    say(reply.time.hours ? (reply.time.minutes ? "time.both" : "time.hours") : "time.minutes", reply.time);
  byId("sheet-count").textContent = reply
    ? say("print.sheets", { count: reply.sheets })
    : say("print.counting");
  byId("making-time").textContent = reply
    ? `${say(`print.needs_${kit}`)} ${say(`print.${kit}_${sides}`)} ${say("print.time", { time })}`
    : "";
  byId("files").hidden = !reply;
  byId("files").tBodies[0].replaceChildren(...(reply?.files ?? []).map(fileRow));
  listRemarks(byId("print-findings"), [
    ...(reply?.findings ?? []).map((own) => remarkOf(own)),
    ...leftOutRemarks(reply),
  ]);
  showChanges(reply);
  if (!reply) hideDownloads();
}

function hideDownloads() {
  byId("downloaded").hidden = byId("downloaded-changes").hidden = true;
}

function showDownload(reply, kind) {
  const box = byId(kind === "changes" ? "downloaded-changes" : "downloaded");
  hideDownloads();
  const [message, links] = box.children;
  for (const link of links.children) URL.revokeObjectURL(link.href);
  message.textContent = say(`print.done_${kind}`, { name: reply.zip.name, first: reply.pdfs[0].name });
  links.replaceChildren(...reply.pdfs.map(linkTo));
  box.hidden = false;
  box.scrollIntoView({ block: "nearest" });
}

// What is downloaded counts as printed, so that later changes can be printed alone.
function record(printed) {
  const others = kept.work.printed.filter((own) => own.code !== printed.code);
  kept.work.printed = [{ ...printed, when: new Date().toISOString() }, ...others].slice(
    0,
    facts.limits.records,
  );
  kept.isTouched = true;
  keepOrWarn();
}

// A download is dropped if the choices change while it is made: it would not be what the page shows.
async function download(request, kind) {
  const choices = choicesNow();
  const own = JSON.stringify(request) + choices;
  if (own === underWay || !fields.tables.reportValidity()) return;
  underWay = own;
  clearTrouble();
  const reply = await ask({ ...request, work: kept.work }, { again: () => download(request, kind) });
  if (own !== underWay) return;
  underWay = "";
  if (reply?.refused) showRefusal(reply, { passes: true });
  if (!reply?.zip) return;
  if (choices !== choicesNow()) {
    showTrouble(say("print.outdated"));
    return;
  }
  offered = choices;
  linkTo(reply.zip).click();
  showDownload(reply, kind);
  if (reply.printed) record(reply.printed);
  if (reply.printed && !byId("step-print").hidden) refresh();
}

[fields.tables.min, fields.tables.max] = facts.limits.tables;
byId("printer").addEventListener("submit", (event) => event.preventDefault());
byId("printer").addEventListener("input", ({ target }) => {
  if (!target.validity.valid) return;
  const values = { number: target.valueAsNumber, checkbox: target.checked, radio: target.value };
  change(({ printing }) => (printing[target.name] = values[target.type]));
});
fields.tables.addEventListener("change", () => fields.tables.reportValidity());
byId("since").addEventListener("change", showChangesSince);
byId("download").addEventListener("click", () => download({ call: "download" }, kept.work.printing.kit));
byId("download-changes").addEventListener("click", () => {
  const lines = Array.from(byId("reprint-list").children, (own) => `- ${own.textContent}`);
  const text = [say("changes.heading"), byId("since").selectedOptions[0].text, "", ...lines, ""].join("\r\n");
  download({ call: "download_changes", since: byId("since").value, text }, "changes");
});
