import init, * as core from "irlab-wasm";
import type { Irlab, Request } from "./types.js";

/** The core takes all files of a dialect as one text. */
function withOneText({ dialect = "", ...rest }: Request): object {
  return { ...rest, dialect: typeof dialect === "string" ? dialect : core.bundle(JSON.stringify(dialect)) };
}

const ask = (question: (request: string) => string, request: object) => JSON.parse(question(JSON.stringify(request)));

export async function start(wasm: URL | string | BufferSource): Promise<Irlab> {
  await init({ module_or_path: wasm });
  return {
    run: (request) => ask(core.run, withOneText(request)),
    fixes: (request, diagnostic) => ask(core.explain, { run: withOneText(request), diagnostic }).fixes,
    execute: (request, call = {}) => ask(core.execute, [withOneText(request), call]),
    reduce: (request, keep = {}) => {
      const { test, ...rest } = keep;
      return JSON.parse(core.reduce(JSON.stringify({ ...rest, run: withOneText(request) }), test));
    },
    findPipeline: (request, goal) => ask(core.find_pipeline, [withOneText(request), goal]),
    passes: () => JSON.parse(core.passes()),
  };
}
