import init, { explain, passes, run } from "irlab-wasm";
import type { Irlab } from "./types.js";

export async function start(wasm: URL | string | BufferSource): Promise<Irlab> {
  await init({ module_or_path: wasm });
  return {
    run: (request) => JSON.parse(run(JSON.stringify(request))),
    fixes: (request, diagnostic) => JSON.parse(explain(JSON.stringify({ run: request, diagnostic }))).fixes,
    passes: () => JSON.parse(passes()),
  };
}
