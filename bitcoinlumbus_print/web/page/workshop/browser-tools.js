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

export async function toolsFor(runtime) {
  const { LineBreaker } = await import(`${runtime}linebreak/linebreaker.js`);
  const letters = new Intl.Segmenter();
  return {
    decodedPicture,
    resized,
    linePieces(text) {
      const [breaker, pieces] = [new LineBreaker(text), []];
      for (let start = 0, next = breaker.nextBreak(); next; start = next.position, next = breaker.nextBreak()) {
        pieces.push(text.slice(start, next.position));
      }
      return pieces;
    },
    graphemes: (text) => Array.from(letters.segment(text), (own) => own.segment),
    knowsLanguage: (language) => [Intl.NumberFormat, Intl.PluralRules].every((own) => own.supportedLocalesOf(language).length),
    withOneDecimal: (number, language) => number.toLocaleString(language, { minimumFractionDigits: 1 }),
    pluralForm: (number, language) => new Intl.PluralRules(language).select(number),
  };
}
