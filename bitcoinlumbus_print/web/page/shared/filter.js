// The filter lives in the address's query, and always says what it hides.

import { byId } from "./elements.js";
import { articles, sections, visibleArticles } from "./gallery.js";
import { say } from "./words.js";

const FACETS = ["topic", "level"];
const FIELDS = ["text", ...FACETS, "flagged"];
// What nobody types as it is printed, and letters that Unicode does not take apart.
const PLAIN = {
  "‘": "'", "’": "'", "‚": "'", "ʼ": "'", "´": "'", "`": "'",
  "“": '"', "”": '"', "„": '"', "«": '"', "»": '"',
  "‐": "-", "‑": "-", "–": "-", "—": "-", "−": "-",
  "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ",
};

const fields = byId("filter").elements;
let chosen;

function fold(text) {
  const plain = Array.from(text.toLowerCase(), (character) => PLAIN[character] ?? character);
  return plain.join("").normalize("NFKD").replace(/[\u0300-\u036f\p{Cf}]/gu, "");
}

function matches(item, words) {
  const fits = (facet) =>
    !chosen.get(facet) || chosen.get(facet) === item[facet] || item.unknown.includes(facet);
  item.folded ??= fold(item.text);
  return (
    FACETS.every(fits) &&
    words.every((word) => item.folded.includes(word)) &&
    (!chosen.get("flagged") || item.findings.length > 0)
  );
}

// A choice that the game no longer has stays chosen, so that a slip in game.yaml does not undo it.
export function offerChoices(facet, choices) {
  const value = chosen.get(facet) ?? "";
  const all = new Map([["", say("gallery.all")], ...choices]);
  if (!all.has(value)) all.set(value, value);
  fields[facet].replaceChildren(...Array.from(all, ([id, name]) => new Option(name, id)));
  fields[facet].value = value;
}

export function applyFilter() {
  const words = fold(chosen.get("text") ?? "").split(/\s+/);
  let hiddenFindings = 0;
  for (const article of articles.values()) {
    article.hidden = !matches(article.item, words);
    if (article.hidden) hiddenFindings += article.item.findings.length;
  }
  for (const section of sections.values()) {
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  const shown = visibleArticles().length;
  const hides = hiddenFindings ? ` ${say("gallery.hides", { count: hiddenFindings })}` : "";
  const tally = say("gallery.shown", { shown, all: articles.size }) + hides;
  byId("tally").textContent = shown < articles.size ? tally : "";
  byId("tally").classList.toggle("hiding", hiddenFindings > 0);
  byId("clear").hidden = shown === articles.size;
  byId("empty").hidden = shown > 0;
  byId("empty").textContent = say(articles.size ? "gallery.no_match" : "gallery.nothing");
}

function readFields() {
  chosen = new URLSearchParams(location.search);
  for (const name of FIELDS) chosen.delete(name);
  for (const [name, value] of new FormData(byId("filter"))) if (value) chosen.set(name, value);
  history.replaceState(null, "", chosen.size ? `?${chosen}` : location.pathname);
  applyFilter();
  scrollTo(0, 0);
}

export function clearFilter() {
  byId("filter").reset();
  readFields();
}

export function readAddress() {
  chosen = new URLSearchParams(location.search);
  fields.text.value = chosen.get("text") ?? "";
  fields.flagged.checked = Boolean(chosen.get("flagged"));
  for (const facet of FACETS) offerChoices(facet, []);
}

readAddress();
byId("filter").addEventListener("input", readFields);
byId("filter").addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", clearFilter);
