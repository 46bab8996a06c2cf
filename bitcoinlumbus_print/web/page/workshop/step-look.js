// Step 3: the gallery that the preview shows too, with its findings in the workshop's words.

import { byId, listRemarks } from "../shared/elements.js";
import { applyFilter, offerChoices, readAddress } from "../shared/filter.js";
import { showItems } from "../shared/gallery.js";
import { restorePlace } from "../shared/place.js";
import { say } from "../shared/words.js";
import { refreshZoom } from "../shared/zoom.js";
import { kept } from "./store.js";
import { itemInWords, leftOutRemarks, remarkOf } from "./wording.js";

export const name = "look";

export function showChoices() {
  const { source, opened } = kept.work.questions;
  const hasSheet = source !== "bitcoin" || opened.length > 0;
  byId("look-hint").textContent = `${say("look.hint")} ${hasSheet ? say("look.correct") : ""}`;
  readAddress();
}

function showVerdict(reply) {
  const count = reply && reply.warnings + reply.left_out;
  let [text, className] = [say("look.checking"), ""];
  if (reply?.errors) [text, className] = [say("look.errors", { count: reply.errors }), "failed"];
  else if (reply) [text, className] = [count ? say("look.warnings", { count }) : say("look.ready"), "passed"];
  for (const verdict of [byId("verdict"), byId("zoom-verdict")])
    Object.assign(verdict, { textContent: text, className });
}

export function showReply(reply) {
  const items = (reply?.items ?? []).map((item) => itemInWords(item, reply.titles));
  const findings = (reply?.findings ?? []).map((own) => remarkOf(own));
  showVerdict(reply);
  showItems(items);
  offerChoices("topic", reply?.topics ?? []);
  offerChoices("level", reply?.levels ?? []);
  applyFilter();
  byId("empty").hidden ||= !reply;
  byId("next").hidden = !items.some((item) => item.findings.length);
  listRemarks(byId("findings"), [...findings, ...leftOutRemarks(reply)]);
  refreshZoom(findings.filter((own) => own.severity === "error"));
  restorePlace();
}
