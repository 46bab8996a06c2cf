// A card with all its faces, or one page, as large as the window. It follows saves too.

import { arrange, byId, listRemarks, picture, showFace } from "./elements.js";
import { articles, visibleArticles } from "./gallery.js";

const dialog = byId("zoom");
let current;

const isPaged = (item) => item.kind !== "card";

export function refreshZoom() {
  if (!dialog.open) return;
  const item = articles.get(current.key)?.item;
  if (!item?.faces[current.page]) {
    dialog.close();
    return;
  }
  const faces = isPaged(item) ? [item.faces[current.page]] : item.faces;
  const holder = dialog.querySelector(".faces");
  const images = faces.map((face, index) => {
    const image = holder.children[index] ?? picture();
    showFace(image, item, face, "?size=large");
    return image;
  });
  arrange(holder, images);
  holder.style.setProperty("--across", faces.length);
  byId("zoom-name").textContent = isPaged(item) ? images[0].alt : item.name;
  listRemarks(dialog.querySelector("ul"), [...item.findings, ...item.notes]);
}

function enlarge(stop) {
  current = stop;
  // The last picture must not stand under a new name while the next one loads.
  dialog.querySelector(".faces").replaceChildren();
  if (!dialog.open) dialog.showModal();
  refreshZoom();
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
  if (by) step(by);
});
dialog.querySelector(".faces").addEventListener("click", () => dialog.close());
byId("zoom-back").addEventListener("click", () => step(-1));
byId("zoom-on").addEventListener("click", () => step(1));
byId("zoom-close").addEventListener("click", () => dialog.close());
