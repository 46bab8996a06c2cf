const { cards, root, languages = "" } = document.currentScript.dataset;
// Two slashes at the start would name another host.
const path = location.pathname.replace(/\/+/g, "/");
const translations = languages.split(" ").filter(Boolean);

{% include "find-id.js" %}


// The site begins in the nearest folder that has its script, or in a language's folder below that.
async function findStart() {
  const folders = [...path.replace(/(?<=\/)c\/[^/]*\/?[^/]*$/i, "").matchAll(/\//g)];
  for (const { index } of folders.reverse()) {
    const folder = path.slice(0, index + 1);
    if (!(await fetch(`${folder}search.js`, { method: "HEAD" })).ok) continue;
    const rest = `${path.slice(folder.length)}/`.toLowerCase();
    return folder + (translations.find((name) => rest.startsWith(name.toLowerCase())) ?? "");
  }
  return "/";
}

// Return the page of the card that the address ends in, as in /e021, /c/E21/ or /c/e021.html.
function cardPage(start) {
  const last = path.replace(/(\/index)?\.html?$|\/$/i, "").split("/").pop();
  const typed = last.replace(/%[0-9a-f]{2}/gi, " ");
  const ids = cards.split(" ");
  const id = idNamed(typed, ids) ?? idAmongWords(typed, ids);
  return id && `${start}c/${id}/`;
}

// A host serves only the top 404 page, so this one takes on the words of the language's own.
async function translate(start) {
  const response = await fetch(`${start}404.html`);
  if (!response.ok) return;
  const own = new DOMParser().parseFromString(await response.text(), "text/html");
  // Parsed without scripting, their content would apply.
  for (const fallback of own.querySelectorAll("noscript")) fallback.remove();
  const { lang, dir } = own.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  document.title = own.title;
  document.body.replaceWith(own.body);
}

async function findTheWay() {
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const start = await findStart();
  const page = cardPage(start);
  // If the card's own page is missing, going there would never end.
  if (page && page !== path) return location.replace(page);
  if (!root) document.head.append(Object.assign(document.createElement("base"), { href: start }));
  await parsed;
  if (translations.some((name) => start.endsWith(`/${name}`))) await translate(start);
}

if (location.protocol !== "file:") findTheWay();
