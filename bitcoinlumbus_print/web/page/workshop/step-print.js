// Step 4: how to print, the sheets that it takes, and the downloads.

import { byId, element, listRemarks } from "../shared/elements.js";
import { say } from "../shared/words.js";
import { changesRequest, record, showChanges } from "./changes.js";
import { check } from "./controls.js";
import { linkTo } from "./files.js";
import { change, facts, refresh } from "./session.js";
import { ask, clearTrouble, showRefusal, showTrouble } from "./status.js";
import { kept } from "./store.js";
import { leftOutRemarks, remarkOf } from "./wording.js";

const RADIOS = ["kit", "paper", "sides", "ink", "size"];
const fields = byId("printer").elements;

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

function makingTime({ hours, minutes }) {
  if (!hours) return say("time.minutes", { minutes });
  return say(minutes ? "time.both" : "time.hours", { hours, minutes });
}

function whatItTakes(reply) {
  const { kit, sides } = kept.work.printing;
  const time = say("print.time", { time: makingTime(reply.time) });
  return [say(`print.needs_${kit}`), say(`print.${kit}_${sides}`), time].join(" ");
}

function tablesHint(reply) {
  const { tables } = kept.work.printing;
  const hint = say("print.tables_hint", { most: facts.limits.tables[1] });
  if (!reply || tables === 1) return hint;
  return `${hint} ${say("print.seats", { players: reply.players, all: reply.players * tables })}`;
}

export function showReply(reply) {
  byId("tables-hint").textContent = tablesHint(reply);
  byId("sheet-count").textContent = say(reply ? "print.sheets" : "print.counting", { count: reply?.sheets });
  byId("making-time").textContent = reply ? whatItTakes(reply) : "";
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
  if (!reply.printed) return;
  record(reply.printed, kind === "full");
  if (!byId("step-print").hidden) refresh();
}

[fields.tables.min, fields.tables.max] = facts.limits.tables;
byId("printer").addEventListener("submit", (event) => event.preventDefault());
byId("printer").addEventListener("input", ({ target }) => {
  if (!target.validity.valid) return;
  const values = { number: target.valueAsNumber, checkbox: target.checked, radio: target.value };
  change(({ printing }) => (printing[target.name] = values[target.type]));
});
fields.tables.addEventListener("change", () => fields.tables.reportValidity());
byId("download").addEventListener("click", () => download({ call: "download" }, kept.work.printing.kit));
byId("download-changes").addEventListener("click", () => download(changesRequest(), "changes"));
