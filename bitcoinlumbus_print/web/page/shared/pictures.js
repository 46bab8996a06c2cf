// The picture of a face. Each page says how to get one for the digest of its drawing.

import { element } from "./elements.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
// A face's size is in mm, and the attributes that keep a picture's room are whole numbers.
const UNITS_PER_MM = 10;

let painter;

// `paint(image, digest, isLarge)` gives the image its source, or sends it an "error" event.
export function paintWith(paint) {
  painter = paint;
}

const paint = (image) => painter(image, image.dataset.digest, image.isLarge);

// A picture that is asked for again, ever less often, until it arrives.
export function picture() {
  const image = element("img", "loading");
  let delay = FIRST_RETRY_MS;
  image.addEventListener("load", () => {
    image.className = "";
    delay = FIRST_RETRY_MS;
  });
  image.addEventListener("error", () => {
    image.className = "failed";
    setTimeout(() => image.isConnected && paint(image), delay);
    delay = Math.min(2 * delay, LAST_RETRY_MS);
  });
  return image;
}

export function showFace(image, item, face, isLarge = false) {
  image.alt = `${item.title ?? item.name}, ${face.label}`;
  image.width = face.width * UNITS_PER_MM;
  image.height = face.height * UNITS_PER_MM;
  image.style.setProperty("--shape", face.width / face.height);
  if (image.dataset.digest === face.picture) return;
  image.dataset.digest = face.picture;
  image.isLarge = isLarge;
  paint(image);
}
