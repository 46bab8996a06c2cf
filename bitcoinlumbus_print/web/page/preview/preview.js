// Follows the server, and shows a verdict only while the server stands behind it.

import { byId, element, listRemarks } from "../shared/elements.js";
import { applyFilter, offerChoices } from "../shared/filter.js";
import { showItems } from "../shared/gallery.js";
import { paintWith } from "../shared/pictures.js";
import { restorePlace } from "../shared/place.js";
import { say } from "../shared/words.js";
import { refreshZoom } from "../shared/zoom.js";

// A browser opens six connections to a host for all its tabs together, so none is kept waiting.
const POLL_MS = 150;
const RETRY_MS = 1000;
const PATIENCE_MS = 10000;
const STALE =
  "The pictures are dimmed because they are from before this fault. Mend it, and save.";
const STOPPED = "The pictures are dimmed because saves are no longer seen.";

let revision;
let state;
let wake = () => {};

async function ask(path) {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  return response.json();
}

function addDetail(remark) {
  const { severity = "note", code, card, file, line } = remark;
  const place = [file, line].filter(Boolean).join(":");
  remark.detail = [severity, code, card, place].filter(Boolean).join(" · ");
}

function show() {
  for (const owner of [state, ...state.items]) [...owner.findings, ...owner.notes].forEach(addDetail);
  showItems(state.items);
  offerChoices("topic", state.topics);
  offerChoices("level", state.levels);
  applyFilter();
  listRemarks(byId("findings"), state.findings);
  listRemarks(byId("notes").lastChild, state.notes);
  byId("notes").firstChild.textContent = say("gallery.notes", { count: state.notes.length });
  byId("notes").hidden = !state.notes.length;
  byId("next").hidden = !state.items.some((item) => item.findings.length);
  byId("folders").replaceChildren(...state.folders.map((line) => element("p", "", line)));
  explainDimming(state.stale && state.items.length ? STALE : "");
  refreshZoom(state.findings.filter((finding) => finding.severity === "error"));
}

function showVerdict(text, className) {
  for (const verdict of [byId("verdict"), byId("zoom-verdict")]) {
    if (verdict.textContent !== text) Object.assign(verdict, { textContent: text, className });
  }
}

function explainDimming(reason) {
  Object.assign(byId("dimmed"), { textContent: reason, hidden: !reason });
  document.body.classList.toggle("stale", Boolean(reason));
}

async function catchUp() {
  const status = await ask("/status");
  if (status.revision !== revision) {
    showVerdict("Checking…", "");
    state = await ask("/state");
    show();
    revision = status.revision;
  }
  if (status.checking) showVerdict("Checking…", "");
  else showVerdict(state.verdict, state.ok ? "passed" : "failed");
  restorePlace();
}

async function follow() {
  for (;;) {
    let pause = POLL_MS;
    try {
      await catchUp();
    } catch {
      showVerdict("The preview has stopped. Start it again.", "failed");
      explainDimming(STOPPED);
      revision = undefined;
      pause = RETRY_MS;
    }
    await new Promise((resume) => {
      wake = resume;
      setTimeout(resume, pause);
    });
  }
}

// A tab in the background may have slept through a save.
document.addEventListener("visibilitychange", () => {
  showVerdict("Checking…", "");
  wake();
});
paintWith((image, digest, isLarge) => {
  image.src = `/picture/${digest}${isLarge ? "?size=large" : ""}`;
});
follow();
