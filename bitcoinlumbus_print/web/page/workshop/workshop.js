// The workshop's page: its four steps, whose name lives in the address, and what works in all of them.

import { byId } from "../shared/elements.js";
import { language, say, useLanguage } from "../shared/words.js";
import { answerOf } from "./controls.js";
import { chooseFile, linkTo } from "./files.js";
import "./painter.js";
import { facts, keepOrWarn, openStep, readUpload, refresh } from "./session.js";
import { takeRows, takeSheet } from "./sheet.js";
import { ask, clearTrouble, showRefusal } from "./status.js";
import * as game from "./step-game.js";
import * as look from "./step-look.js";
import * as print from "./step-print.js";
import * as questions from "./step-questions.js";
import { kept, newWork, restore, whenChangedElsewhere } from "./store.js";
import { everywhere } from "./wording.js";

const STEPS = [questions, game, look, print];

const stepInAddress = () =>
  STEPS.find((own) => own.name === new URLSearchParams(location.search).get("step")) ?? questions;
let current;

function showStep() {
  current = stepInAddress();
  const at = STEPS.indexOf(current);
  for (const step of STEPS) byId(`step-${step.name}`).hidden = step !== current;
  for (const link of byId("route").querySelectorAll("a"))
    link.ariaCurrent = link.dataset.step === current.name ? "step" : null;
  for (const [id, step] of Object.entries({ back: STEPS[at - 1], onward: STEPS[at + 1] })) {
    byId(id).classList.toggle("absent", !step);
    byId(id).textContent = say(`page.${id}`, { step: say(`step.${(step ?? current).name}`) });
    byId(id).dataset.step = (step ?? current).name;
    byId(id).href = `?step=${byId(id).dataset.step}`;
  }
  document.title = `${say(`step.${current.name}`)} · Bitcoinlumbus ${say("page.name")}`;
  openStep(current);
}

function arrive() {
  clearTrouble();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showStep();
  scrollTo(0, 0);
  byId(`step-${current.name}`).querySelector("h2").focus({ preventScroll: true });
}

function goTo(name) {
  if (name !== current.name) history.pushState(null, "", `?step=${name}`);
  arrive();
}

async function mayReplaceWork() {
  return !kept.isTouched || Boolean(await answerOf(byId("confirm")));
}

function replaceWork(work, isTouched) {
  Object.assign(kept, { work, isTouched, accepted: {}, earlierSheets: [], replaced: null });
  keepOrWarn();
  goTo(questions.name);
}

async function openSaved(file) {
  const upload = await readUpload(file, facts.limits.saved);
  const reply = upload && (await ask({ call: "open", file: upload }, { again: () => openSaved(file) }));
  if (reply?.refused)
    showRefusal(reply, {
      before: say("refused.file", { name: file.name }),
      after: say("refused.work_stays"),
    });
  else if (reply && (await mayReplaceWork())) replaceWork(reply.work, true);
}

async function save() {
  clearTrouble();
  const reply = await ask({ call: "save", work: kept.work }, { again: save });
  if (reply?.refused) showRefusal(reply);
  else if (reply) linkTo(reply.zip).click();
}

// A dropped file is a saved game, a logo or a sheet, by its name.
function takeDropped(file) {
  if (/\.zip$/i.test(file.name)) return openSaved(file);
  if (/\.(png|jpe?g|svg)$/i.test(file.name) && current === game) return game.takeLogo(file);
  if (current !== questions) goTo(questions.name);
  return takeSheet(file);
}

// Until something is chosen, the game's language follows the page's.
async function speak(code) {
  await useLanguage(code);
  kept.language = byId("page-language").value = code;
  if (!kept.isTouched) kept.work = newWork(code);
}

function firstLanguage() {
  const wanted = [new URLSearchParams(location.search).get("lang"), kept.language, ...navigator.languages];
  return wanted.map((own) => own?.split("-")[0]).find((own) => Object.hasOwn(facts.decks, own)) ?? language;
}

function listen() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-step]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(link.dataset.step);
  });
  addEventListener("popstate", () => stepInAddress() !== current && arrive());
  byId("page-language").addEventListener("change", async ({ target }) => {
    await speak(target.value);
    keepOrWarn();
    clearTrouble();
    showStep();
  });
  byId("open").addEventListener("click", () => chooseFile(".zip", openSaved));
  for (const id of ["save", "save-too"]) byId(id).addEventListener("click", save);
  byId("anew").addEventListener(
    "click",
    async () => (await mayReplaceWork()) && replaceWork(newWork(language), false),
  );
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener(
    "dragleave",
    ({ relatedTarget }) => relatedTarget || document.body.classList.remove("dropping"),
  );
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    takeDropped(event.dataTransfer.files[0]);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const rows = clipboardData.getData("text/plain");
    if (
      current === questions &&
      !target.closest?.("textarea") &&
      /\t.*\n.*\t/.test(rows.replaceAll("\r", ""))
    )
      takeRows(rows);
  });
  whenChangedElsewhere(refresh);
}

const { limits } = facts;
Object.assign(everywhere, {
  most_rows: limits.rows,
  saved_megabytes: limits.saved / 1e6,
  saved_files: limits.saved_files,
});
// Without storage the page still works, and the first change says so.
await restore().catch(() => {});
await speak(firstLanguage());
// The site's link names a language once. After that, the choice on this page counts.
if (new URLSearchParams(location.search).has("lang"))
  history.replaceState(null, "", `?step=${stepInAddress().name}`);
listen();
showStep();
document.body.classList.remove("waking");
