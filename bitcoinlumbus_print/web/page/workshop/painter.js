// Asks Python for each picture when it comes near the window, and remembers the latest ones.

import { paintWith } from "../shared/pictures.js";
import { call } from "./engine.js";
import { isAnswered, refresh, stop } from "./session.js";

const MOST_REMEMBERED = 600;
const remembered = new Map();
const near = new WeakSet();

const keyOf = (image) => image.dataset.digest + (image.isLarge ? " large" : "");

async function paint(image) {
  const key = keyOf(image);
  const isWanted = () => isAnswered && keyOf(image) === key && near.has(image) && !remembered.has(key);
  const request = { call: "picture", picture: image.dataset.digest, large: image.isLarge };
  const reply = await call(request, { isWanted, canWait: true }).catch(stop);
  if (reply?.png) remembered.set(key, `data:image/png;base64,${reply.png}`);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value);
  if (keyOf(image) !== key) return;
  if (remembered.has(key)) {
    watcher.unobserve(image);
    image.src = remembered.get(key);
  } else if (reply?.refused) {
    image.dispatchEvent(new Event("error"));
  } else if (reply && isAnswered) {
    // Python has started anew, or has forgotten this drawing for those of another tab.
    refresh();
  }
}

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
      if (isIntersecting) paint(target);
    }
  },
  { rootMargin: "300px 0px" },
);

function watch(image) {
  watcher.unobserve(image);
  watcher.observe(image);
}

// While Python is asked for a step, no picture is, so those that still lack are asked for after it.
addEventListener("answered", () => document.querySelectorAll("img.loading[data-digest]").forEach(watch));

paintWith((image) => {
  if (remembered.has(keyOf(image))) {
    image.src = remembered.get(keyOf(image));
    return;
  }
  // The last picture must not stand beside new words.
  image.removeAttribute("src");
  image.className = "loading";
  watch(image);
});
