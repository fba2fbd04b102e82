// Starts the worker's wasm, and adds parts to it as requests need them. See `crates/xtask/src/split`.
importScripts("./irlab-worker.js");

// The release build fills this in. Each part has a `file`, and the `words` that ask for it.
const PARTS = [];
/** Of a longer request, only the two ends are searched for words. */
const SEARCHED_AT_EACH_END = 32 << 10;

/** The parts that are not loaded, each with a pattern for its words. */
const missing = new Map(PARTS.map((part) => [part, patternOf(part.words)]));
/** The exports of the base. */
let base;
// A rejected promise does not reach the page, so a failure is reported as an error.
const started = start().catch(reportError);
/** Settles when all requests so far have been passed on to the core. */
let backlog = started;

async function start() {
  base = await wasm_bindgen({ module_or_path: await download("irlab-worker_bg.wasm") });
}

async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response.arrayBuffer();
}

/** A word must start one in the text. If it ends with a dot, a name must follow. */
function patternOf(words) {
  const patterns = words.map((word) => word.replace(/^\w/, "\\b$&").replaceAll(".", "\\.").replace(/\.$/, ".\\w"));
  return words.length > 0 ? new RegExp(patterns.join("|")) : undefined;
}

/** A request is bytes, which hold the input and the pipeline as UTF-8. */
function guessParts(request) {
  const isLong = request.length > 2 * SEARCHED_AT_EACH_END;
  const pieces = isLong ? [request.slice(0, SEARCHED_AT_EACH_END), request.slice(-SEARCHED_AT_EACH_END)] : [request];
  const text = pieces.map((piece) => new TextDecoder().decode(piece)).join("\n");
  return [...missing.keys()].filter((part) => missing.get(part)?.test(text));
}

/** With these, a part puts its functions in the base's table and its data in the base's memory. */
function importsOfPart() {
  return { base, slots: new Proxy({}, { get: (_, slot) => base.table0.get(Number(slot)) }) };
}

async function loadPartAhead(part) {
  const bytes = await download(part.file);
  await started;
  await WebAssembly.instantiate(bytes, importsOfPart());
  missing.delete(part);
}

/** The core calls this when it reaches a part that no word foretold. A worker may block, so the request goes on. */
self.loadPartNow = (index) => {
  const request = new XMLHttpRequest();
  request.open("GET", PARTS[index].file, false);
  request.responseType = "arraybuffer";
  request.send();
  new WebAssembly.Instance(new WebAssembly.Module(request.response), importsOfPart());
  missing.delete(PARTS[index]);
};

// Holds each request of the page back until its parts are there. If one fails, the request may yet do without it.
addEventListener("message", (event) => {
  if (!event.isTrusted) return;
  event.stopImmediatePropagation();
  const { data } = event;
  const loads = guessParts(data).map(loadPartAhead);
  backlog = Promise.allSettled([backlog, ...loads]).then(() => dispatchEvent(new MessageEvent("message", { data })));
});

// The core has told the page of this one, and the page is about to replace this worker.
addEventListener("error", (event) => event.message.includes("a part of the core") && event.preventDefault());
