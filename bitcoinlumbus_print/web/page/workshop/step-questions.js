// Step 1: the Bitcoin cards, a sheet of one's own, or both, and the cards that come of them.

import { byId, element } from "../shared/elements.js";
import { newArticle, showItem } from "../shared/gallery.js";
import { say } from "../shared/words.js";
import { check, chip, refill, symbol } from "./controls.js";
import { change, facts } from "./session.js";
import { showSheetChoices, showSheetReply } from "./sheet.js";
import { kept } from "./store.js";
import { itemInWords, worded } from "./wording.js";

const KINDS = ["topics", "levels"];
const MOST_GONE_NAMED = 5;

export const name = "questions";

export function showChoices() {
  const { questions } = kept.work;
  const isOpened = questions.opened.length > 0;
  check("source", questions.source);
  check("language", questions.language);
  byId("opened").hidden = !isOpened;
  byId("source").hidden = byId("game-language").hidden = isOpened;
  byId("deck").hidden = isOpened || questions.source === "own";
  byId("own").hidden = !isOpened && questions.source === "bitcoin";
  byId("language-hint").textContent = say(`questions.language_${questions.source}`);
  for (const kind of KINDS) {
    const isTicked = (id) => !questions[`without_${kind}`].includes(id);
    const chips = facts.decks[questions.language][kind].map((own) =>
      chip("checkbox", kind, own.id, isTicked(own.id), symbol(own.symbol, own.color), own.name),
    );
    refill(byId(`deck-${kind}`), chips);
  }
  showSheetChoices();
}

function changedAnswer({ place, question, was_asked: wasAsked, was, now }) {
  const row = element("li");
  row.append(
    element("b", "", worded(place)),
    element("q", "", question),
    element(
      "span",
      "",
      say(wasAsked === question ? "changed.answer" : "changed.both", { question: wasAsked, was, now }),
    ),
  );
  return row;
}

function goneCard(question) {
  const row = element("li");
  row.append(element("b", "", say("changed.gone")), element("q", "", question));
  return row;
}

function showChanges(changes) {
  const box = byId("changes");
  const before = box.hidden ? "" : box.textContent;
  box.hidden = !changes;
  if (!changes) return;
  const { answers, reworded, added, removed } = changes;
  const [heading, list, others] = box.children;
  box.classList.toggle("warning", answers.length > 0);
  heading.textContent = answers.length
    ? say("changed.answers", { count: answers.length })
    : say("changed.no_answers");
  list.replaceChildren(...answers.map(changedAnswer), ...removed.slice(0, MOST_GONE_NAMED).map(goneCard));
  const counts = Object.entries({ reworded, added, removed: removed.length }).filter(([, count]) => count);
  others.textContent = counts.map(([key, count]) => say(`changed.${key}`, { count })).join(" ");
  // On a tablet they lie below the choices.
  if (box.textContent !== before) box.scrollIntoView({ block: "nearest" });
}

function whyNoCards(sheet) {
  if (sheet) return sheet.ask ? "cards.asking" : "cards.no_rows";
  return kept.work.questions.source === "own" ? "cards.no_sheet" : "cards.none_ticked";
}

function hintFor({ cards, sheet }) {
  if (!cards) return say(whyNoCards(sheet));
  if (!sheet) return say("cards.samples");
  const share = sheet.cards < cards ? `${say("cards.own", { count: sheet.cards })} ` : "";
  return share + say("cards.compare");
}

export function showReply(reply) {
  showSheetReply(reply);
  showChanges(reply?.sheet?.changes);
  const counted =
    reply?.cards &&
    `${say("cards.count", { count: reply.cards })} · ${say("cards.topics", { count: reply.topics.length })}`;
  byId("card-count").textContent = counted || say(reply ? "cards.none" : "cards.coming");
  byId("card-hint").textContent = reply ? hintFor(reply) : say("cards.meanwhile");
  const articles = (reply?.items ?? []).map((item) => {
    const article = newArticle();
    showItem(article, itemInWords(item));
    return article;
  });
  byId("samples").replaceChildren(...articles);
  byId("no-samples").hidden = articles.length > 0;
}

byId("source").addEventListener("change", ({ target }) =>
  change(({ questions }) => (questions.source = target.value)),
);
byId("game-language").addEventListener("change", ({ target }) =>
  change(({ questions }) => (questions.language = target.value)),
);
for (const kind of KINDS) {
  byId(`deck-${kind}`).addEventListener("change", ({ currentTarget }) => {
    const unticked = Array.from(currentTarget.querySelectorAll("input:not(:checked)"), (own) => own.value);
    change(({ questions }) => (questions[`without_${kind}`] = unticked));
  });
}
byId("all-topics").addEventListener("click", () =>
  change(({ questions }) => (questions.without_topics = [])),
);
byId("no-topics").addEventListener("click", () =>
  change(({ questions }) => (questions.without_topics = facts.decks.en.topics.map((own) => own.id))),
);
