// Starts the worker's wasm. A rejected promise does not reach the page, so a failure is reported as an error.
importScripts("./irlab-worker.js");

// The release build splits the wasm, and fills this in. See `crates/xtask/src/split.rs`.
const PARTS = [];
const CODE_SECTION = 10;

async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return { bytes: new Uint8Array(await response.arrayBuffer()), at: 0 };
}

function readNumber(file) {
  let value = 0;
  for (let shift = 0; ; shift += 7) {
    const byte = file.bytes[file.at++];
    value |= (byte & 127) << shift;
    if (!(byte & 128)) return value;
  }
}

function readSized(file) {
  const [start, size] = [file.at, readNumber(file)];
  file.at += size;
  return file.bytes.subarray(start, file.at);
}

function joined(base, parts) {
  for (base.at = 8; base.bytes[base.at++] !== CODE_SECTION; ) readSized(base);
  const before = base.bytes.subarray(0, base.at);
  readNumber(base);
  const bodies = Array.from({ length: readNumber(base) }, () => readSized(base));
  for (const part of parts) {
    while (part.at < part.bytes.length) bodies[readNumber(part)] = readSized(part);
  }
  const padded = (value) => [0, 7, 14, 21].map((shift) => ((value >> shift) & 127) | (shift < 21 ? 128 : 0));
  const lengthOf = (pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0);
  const pieces = [before, padded(lengthOf(bodies) + 4), padded(bodies.length), ...bodies, base.bytes.subarray(base.at)];
  const whole = new Uint8Array(lengthOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

// The worker's name is a bit for each part that it should have. Without one it has all.
async function start() {
  const wanted = PARTS.filter((_, index) => (Number(self.name || -1) >> index) & 1);
  const [base, ...parts] = await Promise.all(["irlab-worker_bg.wasm", ...wanted].map(download));
  await wasm_bindgen({ module_or_path: parts.length ? joined(base, parts) : base.bytes });
}

// The page has been told, and is about to replace this worker.
addEventListener("error", (event) => event.message.includes("needs another part") && event.preventDefault());
start().catch(reportError);
