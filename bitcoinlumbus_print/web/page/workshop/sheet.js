// Step 1's own sheet: taking it in, what Python asks about it, and the rows that were left out.

import { byId, element, listRemarks } from "../shared/elements.js";
import { language, say } from "../shared/words.js";
import { answerOf, refill } from "./controls.js";
import { chooseFile } from "./files.js";
import { change, facts, readUpload } from "./session.js";
import { kept } from "./store.js";
import { listed, placesInWords, worded } from "./wording.js";

const LONGEST_QUESTION = 90;

let shownPicks;

const changeSheet = (fields) =>
  change(({ questions }) => (questions.sheet = { ...questions.sheet, ...fields }));

// The columns and the topic carry over to a corrected sheet. How to read its keys is asked anew.
export async function takeSheet(file, { name = file.name, isPasted = false } = {}) {
  const upload = await readUpload(file, facts.limits.sheet, name);
  if (!upload) return;
  if (kept.work.questions.source === "bitcoin") kept.work.questions.source = "own";
  kept.replaced = kept.accepted.sheet;
  byId("columns").open = false;
  changeSheet({ file: upload, key: null, earlier: kept.earlierSheets, isPasted });
}

export function takeRows(text) {
  takeSheet(new Blob([text]), {
    name: `${say("paste.name")}.${text.includes("\t") ? "tsv" : "txt"}`,
    isPasted: true,
  });
}

const nameOf = (sheet) => (sheet.isPasted ? say("sheet.pasted") : sheet.file.name);

function replaceSheet(sheet) {
  [kept.replaced, kept.accepted.sheet] = [kept.work.questions.sheet, sheet];
  change(({ questions }) => (questions.sheet = sheet));
  byId("choose-sheet").focus();
}

export function showSheetChoices() {
  const { sheet } = kept.work.questions;
  byId("drop").classList.toggle("filled", Boolean(sheet));
  byId("sheet-name").textContent = sheet ? nameOf(sheet) : say("sheet.drop");
  byId("sheet-hint").textContent = say(
    sheet ? (sheet.isPasted ? "sheet.paste_again" : "sheet.correct") : "sheet.kinds",
  );
  byId("choose-sheet").textContent = say(
    sheet && !sheet.isPasted ? "sheet.choose_corrected" : "sheet.choose",
  );
  byId("restore-sheet").hidden = !kept.replaced || kept.replaced.file.data === sheet?.file.data;
  byId("restore-sheet").textContent = kept.replaced
    ? say("sheet.restore", { name: nameOf(kept.replaced) })
    : "";
  byId("choose-sheet").classList.toggle("primary", !sheet);
  byId("remove-sheet").hidden = !sheet;
  byId("forget-columns").hidden = !sheet?.columns;
  byId("example-file").href = `example-${language}.xlsx`;
  byId("example-file").download = `${say("example.name")}.xlsx`;
  byId("example").hidden = Boolean(sheet) && sheet.file.name !== byId("example-file").download;
  byId("try-example").hidden = Boolean(sheet);
}

// As in a spreadsheet: A to Z, and then AA.
const columnLetter = (at) =>
  (at < 26 ? "" : columnLetter(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

function columnRow(rows, picks, at) {
  const [first, ...below] = rows.map((row) => row[at]);
  const heading = (picks.has_header && first) || say("columns.column", { letter: columnLetter(at) });
  const select = element("select");
  select.append(...["", ...facts.fields].map((field) => new Option(say(`field.${field || "none"}`), field)));
  select.value = picks.fields[at] ?? "";
  const about = element("span");
  about.append(
    element("b", "", heading),
    element("small", "", (picks.has_header ? below : [first, ...below]).filter(Boolean).join(" · ")),
  );
  const row = element("label", "column");
  row.append(about, select);
  row.hidden = !rows.some((cells) => cells[at]);
  return row;
}

function showColumns({ rows, picks, asks_for_columns: isAsked }) {
  shownPicks = picks;
  byId("has-header").checked = picks.has_header;
  refill(
    byId("column-list"),
    picks.first_row.map((_, at) => columnRow(rows, picks, at)),
  );
  if (isAsked) byId("columns").open = true;
}

function pickColumns({ target }) {
  const selects = [...byId("column-list").querySelectorAll("select")];
  // Only wrong choices can have several columns.
  for (const own of selects)
    if (own !== target && own.value === target.value && own.value !== "wrong") own.value = "";
  const fields = selects.map((own) => own.value);
  const columns = { fields, first_row: shownPicks.first_row, has_header: byId("has-header").checked };
  const keyMoved = fields.indexOf("answer") !== shownPicks.fields.indexOf("answer");
  changeSheet(keyMoved ? { columns, key: null } : { columns });
}

function keyOption([style, answer]) {
  const option = element("label", "option");
  const input = Object.assign(element("input"), { type: "radio", name: "key", value: style });
  input.checked = style === kept.work.questions.sheet.key;
  option.append(
    input,
    element("strong", "", answer.replace(/^"|"$/g, "")),
    element("span", "", say(`key.${style}`)),
  );
  return option;
}

function showKeys({ key_doubt: doubt, key_styles: styles }) {
  const [legend, options] = byId("keys").children;
  legend.textContent = doubt?.say === "ask.key" ? worded(doubt) : say("key.other");
  refill(options, Object.entries(styles).map(keyOption));
}

function showTopics(topics) {
  const select = byId("one-topic").lastElementChild;
  select.replaceChildren(
    new Option(say("sheet.own_topics"), ""),
    ...topics.map(([id, name]) => new Option(name, id)),
  );
  select.value = kept.work.questions.sheet.topic ?? "";
}

function leftOutRow({ place, question, reason, card }) {
  const row = element("li");
  const shortened = question.length > LONGEST_QUESTION ? `${question.slice(0, LONGEST_QUESTION)}…` : question;
  row.append(
    element("b", "", worded(place)),
    question ? element("q", "", shortened) : "",
    element("span", "", worded(reason)),
  );
  if (card) row.lastChild.append(" ", element("b", "", say("sheet.old_card", { id: card })));
  return row;
}

function notesOn({ notes = [], language: seen }) {
  const { questions } = kept.work;
  const remarks = notes.map(({ severity, said, places }) => ({
    severity,
    message: worded(said),
    detail: placesInWords(places),
  }));
  if (seen in facts.decks && seen !== questions.language && !questions.opened.length) {
    remarks.unshift({ severity: "warning", message: say(`sheet.seems_${seen}`) });
  }
  return remarks;
}

function askedOf({ ask, lacking }) {
  const names = listed(lacking.map((field) => say(`field.${field}`)));
  return [worded(ask), names && say("ask.lacking", { names })].filter(Boolean).join(" ");
}

export function showSheetReply(reply) {
  const sheet = reply?.sheet;
  const leftOut = sheet?.left_out ?? [];
  const asked = sheet?.ask && sheet.ask.say !== "ask.key" ? askedOf(sheet) : "";
  Object.assign(byId("ask"), { textContent: asked, hidden: !asked });
  byId("columns").hidden = !sheet?.rows.length;
  byId("keys").hidden = !sheet?.key_doubt;
  byId("one-topic").hidden = !sheet?.topics.length;
  byId("left-out").hidden = !leftOut.length;
  byId("left-out").firstElementChild.textContent = say("sheet.left_out", { count: leftOut.length });
  byId("left-out").lastElementChild.replaceChildren(...leftOut.map(leftOutRow));
  listRemarks(byId("sheet-notes"), sheet ? notesOn(sheet) : []);
  if (!sheet) return;
  showColumns(sheet);
  showKeys(sheet);
  showTopics(sheet.topics);
  // A new question must be seen, but picking one column after another must not move the page.
  const isPickingColumns = asked && byId("columns").contains(document.activeElement);
  if (sheet.ask && !isPickingColumns) byId(asked ? "ask" : "keys").scrollIntoView({ block: "center" });
}

byId("choose-sheet").addEventListener("click", () => chooseFile("", takeSheet));
byId("remove-sheet").addEventListener("click", () => replaceSheet(null));
byId("restore-sheet").addEventListener("click", () => replaceSheet(kept.replaced));
byId("try-example").addEventListener("click", async () => {
  const response = await fetch(byId("example-file").href);
  takeSheet(await response.blob(), { name: byId("example-file").download });
});
byId("paste-open").addEventListener("click", async () => {
  const rows = byId("paste").querySelector("textarea");
  rows.select();
  if (await answerOf(byId("paste"))) takeRows(rows.value);
});
byId("columns").addEventListener("change", pickColumns);
byId("forget-columns").addEventListener("click", () => {
  byId("has-header").focus();
  changeSheet({ columns: null, key: null });
});
byId("keys").addEventListener("change", ({ target }) => changeSheet({ key: target.value }));
byId("one-topic").addEventListener("change", ({ target }) => changeSheet({ topic: target.value }));
