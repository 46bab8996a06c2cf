const { cards, root } = document.currentScript.dataset;
// Two slashes at the start would name another host.
const path = location.pathname.replace(/\/+/g, "/");
const [, start, typed] = path.match(/^(.*\/)c\/([^/]*)\/?(?:index\.html)?$/i) ?? [];

function openCard() {
  const ids = cards.split(" ");
  const wanted = typed.replaceAll("%20", " ").toLowerCase();
  const id = ids.find((id) => id === wanted) ?? ids.find((id) => idKey(id) === idKey(wanted));
  // If the card's own page is missing, going there would never end.
  if (id && path !== `${start}c/${id}/`) location.replace(`${start}c/${id}/`);
}

// The site begins before a card's address, or else in the nearest folder that has its script.
async function findStart() {
  if (start) return start;
  for (let folder = path; folder; folder = folder.slice(0, -1)) {
    if (!folder.endsWith("/")) continue;
    if ((await fetch(`${folder}search.js`, { method: "HEAD" })).ok) return folder;
  }
  return "/";
}

if (typed) openCard();
if (!root && location.protocol !== "file:") {
  findStart().then((href) => document.head.append(Object.assign(document.createElement("base"), { href })));
}
