// The place on the page lives in the address's fragment: an item's name, or "part:" and a part's.

import { byId } from "./elements.js";
import { clearFilter } from "./filter.js";
import { articles, sections, visibleArticles } from "./gallery.js";

const REST_MS = 150;
const GAP = 12;

let resting;
let restored = false;
let lastFlagged;

// Each page marks what stays in view above and below the gallery.
const [above, below] = ["[data-ceiling]", "[data-floor]"].map((own) => document.querySelector(own));
const ceiling = () => Math.max(0, above.getBoundingClientRect().bottom);
const floor = () => innerHeight - below.offsetHeight;
const offsetOf = (target) => target.getBoundingClientRect().top - ceiling();

function goTo(target, offset = GAP) {
  if (target.hidden) clearFilter();
  scrollBy(0, offsetOf(target) - offset);
  // What stays in view above may only now have come to rest.
  scrollBy(0, offsetOf(target) - offset);
}

function named(hash) {
  const key = new URLSearchParams(`key=${hash.slice(1)}`).get("key");
  return articles.get(key) ?? sections.get(key);
}

function remember() {
  const top = visibleArticles().find((a) => a.getBoundingClientRect().bottom > ceiling() + GAP);
  if (!restored || !top) return;
  const fragment = scrollY ? `#${encodeURIComponent(top.key)}` : "";
  history.replaceState({ offset: offsetOf(top) }, "", location.pathname + location.search + fragment);
}

// Once, when there first is something to scroll to.
export function restorePlace() {
  if (restored || !articles.size) return;
  restored = true;
  const target = named(location.hash);
  if (target && !target.hidden) goTo(target, history.state?.offset);
}

// Leaves the page where it is if the target can be seen.
export function bringIntoView(target) {
  const { top, bottom } = target.getBoundingClientRect();
  if (top < ceiling() || bottom > floor()) goTo(target, 4 * GAP);
}

function goToNextFinding() {
  const flagged = [...articles.values()].filter((article) => article.item.findings.length);
  const urgency = ({ classList }) => ["warning", "error"].findIndex((s) => classList.contains(s));
  flagged.sort((one, other) => urgency(other) - urgency(one));
  lastFlagged = flagged[(flagged.indexOf(lastFlagged) + 1) % flagged.length];
  goTo(lastFlagged);
  // Below a translation and its original, the finding itself may still be out of sight.
  const { bottom } = lastFlagged.querySelector("li").getBoundingClientRect();
  scrollBy(0, Math.max(0, bottom + GAP - floor()));
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(remember, REST_MS);
});
addEventListener("beforeunload", remember);
addEventListener("hashchange", () => {
  const target = named(location.hash);
  if (target) goTo(target, history.state?.offset);
});
byId("parts").addEventListener("click", (event) => {
  if (!event.target.hash || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(named(event.target.hash));
});
byId("next").addEventListener("click", goToNextFinding);
