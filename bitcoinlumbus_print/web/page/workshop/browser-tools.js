// What Python's stand-ins for ICU and Pillow ask of the browser.

const decoded = new Map();
let decoding;

function pixelsOf(source, width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

// Against fingerprinting, some browsers change or blank what is read from a canvas.
function canvasIsFaithful() {
  const given = Uint8ClampedArray.from({ length: 4096 }, (_, at) => (at % 4 === 3 ? 255 : at * 7));
  return resized(given, 32, 32, 32, 32).every((value, at) => value === given[at]);
}

async function decode(data, mostPixels) {
  const bitmap = await createImageBitmap(new Blob([data])).catch(() => null);
  if (!bitmap) return { state: "damaged" };
  const { width, height } = bitmap;
  if (width * height > mostPixels) return { state: "too large" };
  if (!canvasIsFaithful()) return { state: "barred" };
  return { state: "done", width, height, pixels: pixelsOf(bitmap, width, height) };
}

// Python cannot wait. It is told to call again, once `finishDecoding` has resolved.
function decodedPicture(name, data, mostPixels) {
  if (decoded.has(name)) return decoded.get(name);
  decoding = decode(data, mostPixels).then((picture) => decoded.set(name, picture));
  return { state: "waiting" };
}

export const finishDecoding = () => decoding;

function resized(pixels, width, height, newWidth, newHeight) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  return pixelsOf(canvas, newWidth, newHeight);
}

// The line breaker follows Unicode 18, and ICU still 17. Each character whose rules differ is
// replaced by one that has its earlier rules, and a break that 18 forbids is added.
const AS_IN_UNICODE_17 = [
  [/[\u2012\u2013]/g, "\u2010"],
  [/\xad/g, "|"],
  [/[\xb7\u0387]/g, "a"],
];
const BEFORE_GLUE = /(?<=[|\u2000-\u2006\u2008-\u200a\u2027\u205f]\p{M}*)[\xa0\u2007\u2011\u202f]/gu;

function linePieces(LineBreaker, text) {
  const like = AS_IN_UNICODE_17.reduce((own, change) => own.replace(...change), text);
  const breaker = new LineBreaker(like);
  const places = new Set([0, ...Array.from(like.matchAll(BEFORE_GLUE), (own) => own.index)]);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) places.add(next.position);
  const ends = [...places].sort((one, other) => one - other);
  return ends.slice(1).map((end, at) => text.slice(ends[at], end));
}

export async function toolsFor(runtime) {
  const { LineBreaker } = await import(`${runtime}linebreak/linebreaker.js`);
  const letters = new Intl.Segmenter();
  return {
    decodedPicture,
    resized,
    linePieces: (text) => linePieces(LineBreaker, text),
    graphemes: (text) => Array.from(letters.segment(text), (own) => own.segment),
    knowsLanguage: (language) =>
      [Intl.NumberFormat, Intl.PluralRules].every((own) => own.supportedLocalesOf(language).length),
    withOneDecimal: (number, language) => number.toLocaleString(language, { minimumFractionDigits: 1 }),
    pluralForm: (number, language) => new Intl.PluralRules(language).select(number),
  };
}
