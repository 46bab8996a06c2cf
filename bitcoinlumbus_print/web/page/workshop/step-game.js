// Step 2: the title, players and minutes, a symbol for each topic, and a logo.

import { byId, element, listRemarks } from "../shared/elements.js";
import { picture, showFace } from "../shared/pictures.js";
import { say } from "../shared/words.js";
import { answerOf, chip, refill, symbol } from "./controls.js";
import { chooseFile } from "./files.js";
import { change, facts, readUpload } from "./session.js";
import { kept } from "./store.js";
import { remarkOf } from "./wording.js";

const TYPING_MS = 600;
const { limits } = facts;

let shown = null;

export const name = "game";

export function showChoices() {
  const { game } = kept.work;
  for (const field of [byId("title"), byId("minutes")]) {
    if (field !== document.activeElement) field.value = game[field.id] ?? "";
  }
  byId("title").placeholder = shown?.title ?? "";
  byId("minutes").placeholder = shown?.estimate?.median
    ? shown.minutes || Math.round(shown.estimate.median)
    : "";
  byId("minutes-hint").textContent = say("game.minutes_hint", {
    fewest: limits.minutes[0],
    most: limits.minutes[1],
  });
  const [fewest, most] = limits.players;
  const numbers = Array.from({ length: most - fewest + 1 }, (_, at) => fewest + at);
  refill(
    byId("players"),
    numbers.map((own) =>
      chip("radio", "players", own, own === (game.players ?? shown?.players), String(own)),
    ),
  );
  byId("remove-logo").hidden = !game.logo && !shown?.has_logo;
  byId("logo-name").textContent = game.logo?.name ?? "";
}

// A symbol that another topic has is swapped with this one's, so that no two look alike.
async function chooseSymbol(topic, topics) {
  const dialog = byId("symbols");
  dialog.querySelector("h2").textContent = say("game.symbol_for", { topic: topic.name });
  const buttons = facts.symbols.map((name) => {
    const button = Object.assign(element("button", "chip"), {
      value: name,
      autofocus: name === topic.symbol,
    });
    button.setAttribute("aria-current", name === topic.symbol);
    button.append(symbol(name, topic.color), say(`symbol.${name}`));
    return button;
  });
  dialog.querySelector(".chips").replaceChildren(...buttons);
  const chosen = await answerOf(dialog);
  if (!chosen) return;
  const rival = topics.find((own) => own.symbol === chosen);
  if (rival) rival.symbol = topic.symbol;
  topic.symbol = chosen;
  showTopics(topics);
  change(({ game }) => (game.symbols = topics.map((own) => [own.slot, own.symbol])));
}

function showTopics(topics) {
  const buttons = topics.map((topic) => {
    const button = Object.assign(element("button", "chip"), { type: "button" });
    button.setAttribute("aria-label", `${topic.name}: ${say(`symbol.${topic.symbol}`, {}, topic.symbol)}`);
    button.append(symbol(topic.symbol, topic.color), topic.name);
    button.addEventListener("click", () => chooseSymbol(topic, topics));
    return button;
  });
  refill(byId("topic-symbols"), buttons);
}

function figureOf(item) {
  const key = item.part === "board" ? "board" : "chart";
  const [figure, image] = [element("figure", "faces"), picture()];
  showFace(image, { name: say(`game.${key}`) }, { ...item.faces[0], label: shown.title });
  figure.append(image, element("figcaption", "hint", say(`game.${key}`)));
  return figure;
}

// With few cards, the same questions come up again and again.
function repeatsOf({ cards, turns }) {
  const times = Math.round(turns / cards);
  return times > 1 ? [{ severity: "warning", message: say("game.repeats", { times, turns }) }] : [];
}

function estimateHint({ estimate, minutes, players, spaces, markers, is_shortened: isShortened }) {
  const wanted = kept.work.game.minutes;
  return [
    say("game.estimate_hint", { players, most: Math.ceil(estimate.p95) }),
    say("game.rules", { spaces, markers }),
    wanted && wanted !== minutes && say("game.nearest", { wanted }),
    isShortened && say("game.shortened"),
  ]
    .filter(Boolean)
    .join(" ");
}

export function showReply(reply) {
  shown = reply;
  showChoices();
  const median = reply?.estimate?.median;
  byId("estimate").textContent = median
    ? say("game.estimate", { count: reply.minutes || Math.round(median) })
    : say("game.coming");
  byId("estimate-hint").textContent = median ? estimateHint(reply) : "";
  listRemarks(
    byId("game-findings"),
    reply ? [...reply.findings.map((own) => remarkOf(own)), ...repeatsOf(reply)] : [],
  );
  byId("game-pictures").replaceChildren(...(reply?.items ?? []).map(figureOf));
  showTopics(reply?.topics ?? []);
}

export async function takeLogo(file) {
  const logo = await readUpload(file, limits.logo);
  if (logo) change(({ game }) => Object.assign(game, { logo, without_logo: false }));
}

// A field counts once its typing rests, or at once when it is left.
function follow(field, valueOf) {
  let resting;
  const take = () => {
    clearTimeout(resting);
    if (field.validity.valid && valueOf(field) !== kept.work.game[field.id])
      change(({ game }) => (game[field.id] = valueOf(field)));
  };
  field.addEventListener("input", () => {
    clearTimeout(resting);
    resting = setTimeout(take, TYPING_MS);
  });
  field.addEventListener("change", () => field.reportValidity() && take());
}

byId("title").maxLength = limits.title;
[byId("minutes").min, byId("minutes").max] = limits.minutes;
follow(byId("title"), (field) => field.value.toWellFormed());
follow(byId("minutes"), (field) => field.valueAsNumber || null);
byId("players").addEventListener("change", ({ target }) =>
  change(({ game }) => (game.players = Number(target.value))),
);
byId("choose-logo").addEventListener("click", () => chooseFile(".png,.jpg,.jpeg,.svg", takeLogo));
byId("remove-logo").addEventListener("click", () => {
  kept.accepted.logo = null;
  change(({ game }) => Object.assign(game, { logo: null, without_logo: true }));
  byId("choose-logo").focus();
});
