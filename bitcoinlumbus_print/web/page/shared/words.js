// The page's words in the chosen language. An element names its own in `data-say`, or those of an
// attribute as in `data-say-title`.

const ATTRIBUTES = ["title", "placeholder", "aria-label"];

let words = {};
export let language;

async function wordsIn(code) {
  const response = await fetch(new URL(`../words/${code}.json`, import.meta.url));
  return response.json();
}

export const hasWords = (key) => key in words;

// Words with a `count` have one form for each of the language's plurals.
export function say(key, values = {}, otherwise = key) {
  let text = words[key] ?? otherwise;
  if (typeof text !== "string") {
    const count = Number(String(values.count).replaceAll(",", ""));
    text = text[new Intl.PluralRules(language).select(count)] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? value.toLocaleString(language) : value;
  });
}

export async function useLanguage(code) {
  words = await wordsIn(code);
  language = document.documentElement.lang = code;
  for (const own of document.querySelectorAll("[data-say]")) own.textContent = say(own.dataset.say);
  for (const name of ATTRIBUTES) {
    for (const own of document.querySelectorAll(`[data-say-${name}]`)) {
      own.setAttribute(name, say(own.getAttribute(`data-say-${name}`)));
    }
  }
  for (const name of ["drawing", "failed"]) {
    document.documentElement.style.setProperty(`--${name}`, JSON.stringify(say(`gallery.${name}`)));
  }
}

await useLanguage("en");
