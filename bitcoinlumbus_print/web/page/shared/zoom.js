// A card with all its faces, or one page, as large as the window. It follows saves too.

import { arrange, byId, listRemarks } from "./elements.js";
import { articles, visibleArticles } from "./gallery.js";
import { picture, showFace } from "./pictures.js";
import { bringIntoView } from "./place.js";

const dialog = byId("zoom");
const holder = dialog.querySelector(".faces");
// How many times its fitted size a picture can be.
const MAGNIFICATIONS = [1, 2, 3];
let current;
let fileErrors = [];
let magnification = 1;

const isPaged = (item) => item.kind !== "card";

// Errors that stand beside no card are shown too, since the view covers the page's list of them.
export function refreshZoom(errors = fileErrors) {
  fileErrors = errors;
  if (!dialog.open) return;
  const item = articles.get(current.key)?.item;
  if (!item?.faces[current.page]) {
    dialog.close();
    return;
  }
  const faces = isPaged(item) ? [item.faces[current.page]] : item.faces;
  const images = faces.map((face, index) => {
    const image = holder.children[index] ?? picture();
    showFace(image, item, face, true);
    return image;
  });
  arrange(holder, images);
  holder.style.setProperty("--across", faces.length);
  byId("zoom-name").textContent = isPaged(item) ? images[0].alt : (item.title ?? item.name);
  listRemarks(dialog.querySelector("ul"), [...fileErrors, ...item.findings, ...item.notes]);
}

function enlarge(stop) {
  current = stop;
  // The last picture must not stand under a new name while the next one loads.
  holder.replaceChildren();
  if (!dialog.open) dialog.showModal();
  magnify(1);
  refreshZoom();
}

// What lies under the pointer, or else in the middle, stays there.
function magnify(times, { clientX = innerWidth / 2, clientY = innerHeight / 2 } = {}) {
  const anchor = holder.firstChild;
  const before = anchor?.getBoundingClientRect();
  magnification = times;
  holder.style.setProperty("--times", times);
  holder.classList.toggle("closest", times === MAGNIFICATIONS.at(-1));
  if (!before?.width) return;
  const after = anchor.getBoundingClientRect();
  const growth = after.width / before.width;
  holder.scrollBy(
    after.left + (clientX - before.left) * growth - clientX,
    after.top + (clientY - before.top) * growth - clientY,
  );
}

function magnifyBy(steps, pointer) {
  magnify(MAGNIFICATIONS[MAGNIFICATIONS.indexOf(magnification) + steps] ?? (pointer ? 1 : magnification), pointer);
}

// The page shows what was looked at last, wherever the arrows have led.
function returnToPage() {
  const face = articles.get(current.key)?.querySelectorAll(".face")[current.page];
  if (!face) return;
  face.focus({ preventScroll: true });
  bringIntoView(face);
}

function step(by) {
  const stops = visibleArticles().flatMap(({ key, item }) =>
    isPaged(item) ? item.faces.map((_, page) => ({ key, page })) : [{ key, page: 0 }],
  );
  const index = stops.findIndex(({ key, page }) => key === current.key && page === current.page);
  if (stops[index + by]) enlarge(stops[index + by]);
}

byId("items").addEventListener("click", (event) => {
  const face = event.target.closest(".face");
  if (!face) return;
  const { key, item } = face.closest("article");
  enlarge({ key, page: isPaged(item) ? [...face.parentNode.children].indexOf(face) : 0 });
});
dialog.addEventListener("keydown", ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  // Once a page is magnified, the arrows scroll it.
  if (by && magnification === 1) step(by);
  const closer = { "+": 1, "=": 1, "-": -1 }[key];
  if (closer) magnifyBy(closer);
});
dialog.addEventListener("close", returnToPage);
holder.addEventListener("click", (event) => (event.target === holder ? dialog.close() : magnifyBy(1, event)));
byId("zoom-out").addEventListener("click", () => magnifyBy(-1));
byId("zoom-in").addEventListener("click", () => magnifyBy(1));
byId("zoom-back").addEventListener("click", () => step(-1));
byId("zoom-on").addEventListener("click", () => step(1));
byId("zoom-close").addEventListener("click", () => dialog.close());
