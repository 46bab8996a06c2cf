// Runs Python for the static page. All that it loads comes from the page's own folder.

import { finishDecoding, toolsFor } from "./browser-tools.js";

const CACHE_PREFIX = "bitcoinlumbus-workshop ";
const fetchAnew = fetch.bind(self);

let started;

// A runtime's folder is named for its contents, so what is kept of it never goes stale.
async function cacheFor(runtime) {
  const name = CACHE_PREFIX + runtime;
  const siblings = CACHE_PREFIX + new URL("..", runtime).href;
  for (const own of await caches.keys()) if (own.startsWith(siblings) && own !== name) caches.delete(own);
  return caches.open(name);
}

// Takes the place of `fetch`, which Pyodide uses too. After a failure, Pyodide would wait for ever.
function fetchKeeping(cache) {
  return async (address, options) => {
    const kept = await cache?.match(address);
    if (kept) return kept;
    const response = await fetchAnew(address, options).catch(() => null);
    if (!response?.ok) postMessage({ stopped: "worker_failed" });
    else cache?.put(address, response.clone()).catch(() => {});
    return response;
  };
}

// The package and its libraries: one gzipped run of files, and a list of their names and sizes.
async function loadFiles(runtime) {
  const [list, packed] = await Promise.all([fetch(`${runtime}files.json`), fetch(`${runtime}files.bin`)]);
  const { sizes, packedSize } = await list.json();
  let loaded = 0;
  const counting = new TransformStream({
    transform(chunk, next) {
      loaded += chunk.length;
      postMessage(
        loaded < packedSize ? { stage: "loading", share: loaded / packedSize } : { stage: "starting" },
      );
      next.enqueue(chunk);
    },
  });
  const unpacked = packed.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return { sizes, bytes: new Uint8Array(await new Response(unpacked).arrayBuffer()) };
}

function writeFiles({ FS }, { sizes, bytes }) {
  let start = 0;
  for (const [name, size] of Object.entries(sizes)) {
    FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    FS.writeFile(name, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

async function loadPython(runtime) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  return loadPyodide({ indexURL: runtime });
}

async function start(runtime) {
  if (navigator.locks) {
    const lock = `worker ${crypto.randomUUID()}`;
    navigator.locks.request(lock, () => new Promise(() => postMessage({ lock })));
  }
  // A browser may allow no cache, as in a private window.
  self.fetch = fetchKeeping(await cacheFor(runtime).catch(() => null));
  const [python, files, tools] = await Promise.all([
    loadPython(runtime),
    loadFiles(runtime),
    toolsFor(runtime),
  ]);
  writeFiles(python, files);
  python.pyimport("sys").path.append("/app");
  python.registerJsModule("browser_tools", tools);
  return python.pyimport("bitcoinlumbus_print.web.browser.boot").start();
}

function reply(answer, request) {
  const report = (stage, share) => postMessage({ stage, share });
  try {
    return answer(request, report);
  } catch (error) {
    if (error.type !== "PictureNeeded") throw error;
    return finishDecoding().then(() => reply(answer, request));
  }
}

addEventListener("message", async ({ data }) => {
  let reason = "worker_failed";
  try {
    started ??= start(data.runtime);
    const answer = await started;
    reason = "worker_died";
    if (data.request) postMessage({ reply: await reply(answer, data.request) });
  } catch (error) {
    console.warn(error.message);
    postMessage({ stopped: reason });
  }
});
