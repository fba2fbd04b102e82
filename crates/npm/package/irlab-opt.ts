#!/usr/bin/env node
// The command is Rust. This gives it files and a clock.
import { closeSync, fstatSync, openSync, readFileSync, readSync, writeSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isatty } from "node:tty";
import { getSystemErrorMap } from "node:util";
import { setFlagsFromString } from "node:v8";
import { command, initSync } from "irlab-wasm";
import { commit, create } from "./replacing";
import { runOn } from "./subprocess";

/** Waits for a pipe or a terminal that is not ready, and throws the system's own words for any other failure. */
function systemCall<T>(call: () => T): T {
  for (;;) {
    try {
      return call();
    } catch (thrown) {
      const { code, errno, message } = thrown as NodeJS.ErrnoException;
      if (code !== "EAGAIN") throw getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

// A run is short: checking code that it never calls, or optimising code that it calls little, would slow it down.
setFlagsFromString("--wasm-lazy-validation --wasm-tiering-budget=60000000");
// The optimiser's threads must leave a core to the run itself.
setFlagsFromString(`--wasm-num-compilation-tasks=${Math.max(1, availableParallelism() - 1)}`);
initSync({ module: readFileSync(`${__dirname}/irlab.wasm`) });
const succeeded = command(["irlab-opt", ...process.argv.slice(2)], {
  open: (path) => systemCall(() => openSync(path, "r")),
  create: (path) => systemCall(() => create(path)),
  commit: (file) => systemCall(() => commit(file)),
  size: (file) => systemCall(() => fstatSync(file).size),
  read: (file, into) => systemCall(() => readSync(file, into)),
  write: (file, bytes) => systemCall(() => writeSync(file, bytes)),
  run: (words, text, seconds) => systemCall(() => runOn(words, text, seconds)),
  close: (file) => closeSync(file),
  showsColors: () => isatty(2) && process.stderr.hasColors(),
  seconds: () => process.uptime(),
});
process.exit(succeeded ? 0 : 1);
