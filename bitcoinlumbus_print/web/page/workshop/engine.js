// Sends the page's calls to Python, one at a time: to a worker, or else to the local server.

export class EngineStopped extends Error {}

const runtime = document.documentElement.dataset.runtime;

function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const state = { worker, report: () => {}, settle: () => {}, stopped: null };
  const stop = (reason) => {
    worker.terminate();
    state.stopped ??= new EngineStopped(reason);
    state.settle();
  };
  worker.addEventListener("error", () => stop("worker_failed"));
  worker.addEventListener("message", ({ data }) => {
    // A worker that is killed says nothing, but lets go of its lock.
    if (data.lock) navigator.locks.request(data.lock, () => stop("worker_died"));
    else if (data.stopped) stop(data.stopped);
    else if (data.stage) state.report(data);
    else state.settle(data.reply);
  });
  worker.postMessage({ runtime: new URL(`${runtime}/`, document.baseURI).href });
  return state;
}

let python = runtime ? startWorker() : null;

async function askWorker(request, report) {
  if (python.stopped) python = startWorker();
  const reply = await new Promise((settle) => {
    Object.assign(python, { report, settle });
    python.worker.postMessage({ request });
  });
  if (python.stopped) throw python.stopped;
  return JSON.parse(reply);
}

// The server answers in lines: its progress, and last the reply.
async function askServer(request, report) {
  try {
    const response = await fetch("call", { method: "POST", body: request });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let line = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const [first, ...starts] = read.value.split("\n");
      line += first;
      for (const start of starts) {
        const message = JSON.parse(line);
        if (!message.stage) return message;
        report(message);
        line = start;
      }
    }
  } catch {
    // Any failure means the same to the user as a reply that ends too soon.
  }
  throw new EngineStopped("server_stopped");
}

const waiting = [];
let isBusy = false;

async function work() {
  if (isBusy) return;
  isBusy = true;
  while (waiting.length) {
    const urgent = waiting.findIndex((own) => !own.canWait);
    const [{ request, report, isWanted, resolve, reject }] = waiting.splice(Math.max(urgent, 0), 1);
    if (isWanted()) await (runtime ? askWorker : askServer)(request, report).then(resolve, reject);
    else resolve(null);
  }
  isBusy = false;
}

// Resolves to the reply, or to null if the call was no longer wanted when its turn came.
export function call(request, { report = () => {}, isWanted = () => true, canWait = false } = {}) {
  return new Promise((resolve, reject) => {
    waiting.push({ request: JSON.stringify(request), report, isWanted, canWait, resolve, reject });
    work();
  });
}
