// {{ generator }}
"use strict";

{% include "card-id.js" %}

{% include "find-id.js" %}


const byId = (id) => document.getElementById(id);
const form = byId("filters");
// Each field by its name in the address.
const fields = { q: byId("search"), topic: byId("topic"), level: byId("level") };
const endings = (form.dataset.endings ?? "").split(" ").filter(Boolean);
const SHORTEST_STEM = 3;

// Letters that are no base letter with an accent, and what a keyboard without them offers.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" };
// Those that are also spelled out, as in "Schluessel".
const SPELLED_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
const respelled = (text, letters) => text.toLowerCase().replace(/[^\0-~]/g, (letter) => letters[letter] ?? letter);

// Accents and punctuation are hard to type on a phone, so they do not count.
const wordsOf = (text) =>
  respelled(text.normalize("NFKD"), PLAIN).replace(/[\p{M}'’\u00ad]/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];

const cards = [...document.querySelectorAll(".topics li")].map((item) => {
  const section = item.closest("section");
  const link = item.querySelector("a");
  const text = `${section.querySelector("h2").textContent} ${item.textContent}`;
  // "BIP 39" is also typed as BIP39, and "proof-of-work" as one word.
  const joined = text.replace(/(?<=\p{L})\s(?=\d)|[-‑]|(?<=\d)[,.](?=\d)/gu, "");
  return {
    item,
    link,
    id: link.getAttribute("href").split("/")[1],
    topic: section.dataset.topic,
    words: wordsOf(`${text} ${joined} ${respelled(`${text} ${joined}`, SPELLED_OUT)}`).join(" "),
  };
});

const ids = cards.map((card) => card.id);

function hasWord(card, word) {
  const stems = endings.filter((ending) => word.endsWith(ending)).map((ending) => word.slice(0, -ending.length));
  const whole = (stem) => stem.length >= SHORTEST_STEM && ` ${card.words} `.includes(` ${stem} `);
  return card.words.includes(word) || stems.some(whole);
}

// An id finds its card whatever the lists say, even a retired one, which has no topic here.
function matches() {
  const withId = (id) => cards.filter((card) => card.id === id);
  const named = withId(idNamed(fields.q.value, ids));
  const words = wordsOf(fields.q.value);
  const fits = (card) =>
    card.topic &&
    ["", card.topic].includes(fields.topic.value) &&
    ["", card.item.dataset.level].includes(fields.level.value) &&
    words.every((word) => hasWord(card, word));
  const found = named.length ? named : cards.filter(fits);
  return found.length ? found : withId(idAmongWords(fields.q.value, ids));
}

function show() {
  const found = new Set(matches());
  for (const card of cards) card.item.hidden = !found.has(card);
  for (const section of document.querySelectorAll(".topics section")) {
    section.hidden = !section.querySelector("li:not([hidden])");
  }
  byId("shown").textContent = found.size;
  byId("nothing").hidden = found.size > 0;
}

function readAddress() {
  const saved = new URLSearchParams(location.search);
  for (const [name, field] of Object.entries(fields)) {
    field.value = saved.get(name) ?? "";
    if (field.selectedIndex === -1) field.value = "";
  }
  show();
}

function writeAddress() {
  const address = new URL(location.href);
  address.hash = "";
  address.search = new URLSearchParams(
    Object.entries(fields).filter(([, field]) => field.value).map(([name, field]) => [name, field.value]),
  );
  history.replaceState(null, "", address);
}

form.addEventListener("input", () => {
  show();
  writeAddress();
  // A phone's keyboard covers the lower half of the screen.
  if (form.getBoundingClientRect().bottom > innerHeight / 2) form.scrollIntoView();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const [first, ...others] = matches();
  if (others.length) first.link.focus();
  else first?.link.click();
});

form.hidden = false;
// At once, so that the browser finds the page as it was left, and returns to the same place.
readAddress();
// A link to a search, as from another language, opens at what it found.
const isNewVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (isNewVisit && !location.hash && Object.values(fields).some((field) => field.value)) form.scrollIntoView();
addEventListener("pageshow", readAddress);
