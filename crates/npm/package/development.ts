// A development server such as Vite's moves this script away from the wasm, but finds that by the package's name.
import { start } from "./api.js";
import type * as types from "./types.js";

export const load: typeof types.load = (wasm) => start(wasm ?? new URL("irlab/irlab.wasm", import.meta.url));
