// Asks Python for each picture when it comes near the window, and remembers the latest ones.

import { paintWith } from "../shared/pictures.js";
import { call } from "./engine.js";

const MOST_REMEMBERED = 600;
const remembered = new Map();
const near = new WeakSet();

const keyOf = (image) => image.dataset.digest + (image.isLarge ? " large" : "");

// Python forgets its drawings when it starts anew, and then has to be asked for the step again.
let whenForgotten;

async function paint(image) {
  const key = keyOf(image);
  const isWanted = () => keyOf(image) === key && near.has(image) && !remembered.has(key);
  const request = { call: "picture", picture: image.dataset.digest, large: image.isLarge };
  const reply = await call(request, { isWanted, canWait: true }).catch(() => ({}));
  if (reply?.png) remembered.set(key, `data:image/png;base64,${reply.png}`);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value);
  if (keyOf(image) !== key) return;
  if (remembered.has(key)) {
    watcher.unobserve(image);
    image.src = remembered.get(key);
  } else if (reply) {
    image.dispatchEvent(new Event("error"));
    if (!reply.refused) whenForgotten();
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

export function startPainting(askAgain, isAnswered) {
  whenForgotten = askAgain;
  paintWith((image) => {
    watcher.unobserve(image);
    if (remembered.has(keyOf(image))) {
      image.src = remembered.get(keyOf(image));
      return;
    }
    // The last picture must not stand beside new words.
    image.removeAttribute("src");
    image.className = "loading";
    if (isAnswered()) watcher.observe(image);
    else image.dispatchEvent(new Event("error"));
  });
}
