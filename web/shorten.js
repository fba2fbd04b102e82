// `cargo xtask` runs this on a release build, with the paths of wasm-bindgen's scripts.
import { readFileSync, writeFileSync } from "node:fs";

const HASHED_IMPORT = /\b(__wbg_\w+_)[0-9a-f]{16}\b/g;

// The hash in the name of each import does not compress. A counter of the same length does, and moves no other byte.
for (const scriptPath of process.argv.slice(2)) {
  const wasmPath = scriptPath.replace(/\.js$/, "_bg.wasm");
  let script = readFileSync(scriptPath, "utf8");
  let wasm = readFileSync(wasmPath, "latin1");
  const counts = new Map();
  for (const [name, stem] of new Map([...script.matchAll(HASHED_IMPORT)].map(([name, stem]) => [name, stem]))) {
    const count = counts.get(stem) ?? 0;
    counts.set(stem, count + 1);
    const plainName = stem + String(count).padStart(16, "0");
    script = script.replaceAll(name, plainName);
    wasm = wasm.replaceAll(name, plainName);
  }
  writeFileSync(scriptPath, script);
  writeFileSync(wasmPath, wasm, "latin1");
}
