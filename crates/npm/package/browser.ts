import { start } from "./api.js";
import type * as types from "./types.js";

export const load: typeof types.load = (wasm) => start(wasm ?? new URL("irlab.wasm", import.meta.url));
