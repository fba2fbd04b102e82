import { readFile } from "node:fs/promises";
import { start } from "./api.js";
import type * as types from "./types.js";

export const load: typeof types.load = async (wasm = new URL("irlab.wasm", import.meta.url)) =>
  start(await readFile(typeof wasm === "string" && wasm.startsWith("file:") ? new URL(wasm) : wasm));
