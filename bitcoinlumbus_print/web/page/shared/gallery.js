// An article for each item, in a section for each part. They outlive a refresh, so that the page
// keeps its place and unchanged pictures stay.

import { arrange, byId, element, listRemarks } from "./elements.js";
import { picture, showFace } from "./pictures.js";
import { say } from "./words.js";

export let articles = new Map();
export let sections = new Map();

export const visibleArticles = () => [...articles.values()].filter((article) => !article.hidden);

export function newArticle() {
  const article = element("article");
  const heading = element("div", "heading");
  heading.append(element("h3"), element("p"), element("mark"));
  article.append(heading, element("div", "faces"), element("ul", "remarks"));
  return article;
}

function newFace(isButton) {
  const face = element(isButton ? "button" : "span", "face");
  if (isButton) Object.assign(face, { type: "button", title: say("gallery.enlarge") });
  face.append(Object.assign(picture(), { loading: "lazy" }));
  return face;
}

// An outdated translation needs a second look, and a missing one needs writing.
function gapOf(item) {
  const has = (code) => item.findings.some((finding) => finding.code === code);
  if (has("stale-translation")) return "stale";
  if (!has("untranslated")) return "";
  if (!item.is_translated) return "missing";
  const hasOtherFinding = item.findings.some((finding) => finding.code !== "untranslated");
  return hasOtherFinding ? "" : "details";
}

// Work that is still to do does not color a card as a fault does.
const isFault = ({ severity, code }) => severity === "error" || code !== "untranslated";

// Only in the gallery itself can a face be enlarged.
export function showItem(article, item, canEnlarge = false) {
  const faults = item.findings.filter(isFault);
  const worst = ["error", "warning"].find((s) => faults.some((f) => f.severity === s));
  article.className = `${item.kind} ${worst ?? ""}`;
  article.dataset.name = item.name;
  article.item = item;
  const [heading, faces, remarks] = article.children;
  heading.firstChild.textContent = item.title ?? (item.name || say("gallery.no_id"));
  heading.children[1].textContent = item.caption;
  const gap = gapOf(item);
  Object.assign(heading.lastChild, { textContent: gap && say(`gallery.gap_${gap}`), hidden: !gap });
  article.dataset.gap = gap;
  const buttons = item.faces.map((face, index) => {
    const button = faces.children[index] ?? newFace(canEnlarge);
    button.classList.toggle("wide", face.width > face.height);
    showFace(button.firstChild, item, face);
    return button;
  });
  arrange(faces, buttons);
  listRemarks(remarks, [...item.findings, ...item.notes]);
}

function newSection(key) {
  const section = element("section");
  section.append(element("h2"), element("div", "items"));
  section.link = Object.assign(element("a"), { href: `#${key}` });
  return section;
}

export function showItems(items) {
  const current = new Map();
  const byPart = new Map();
  for (const item of items) {
    let key = item.name;
    while (!key || current.has(key)) key += "+";
    const article = Object.assign(articles.get(key) ?? newArticle(), { key });
    showItem(article, item, true);
    current.set(key, article);
    if (!byPart.has(item.part)) byPart.set(item.part, []);
    byPart.get(item.part).push(article);
  }
  const currentSections = new Map();
  for (const [part, own] of byPart) {
    // No id has a colon in it.
    const key = `part:${part}`;
    const section = sections.get(key) ?? newSection(key);
    const title = say(`part.${part}`, {}, part[0].toUpperCase() + part.slice(1));
    section.firstChild.textContent = section.link.textContent = title;
    arrange(section.lastChild, own);
    currentSections.set(key, section);
  }
  [articles, sections] = [current, currentSections];
  arrange(byId("items"), [...sections.values()]);
  arrange(byId("parts"), [...sections.values()].map((section) => section.link));
}
