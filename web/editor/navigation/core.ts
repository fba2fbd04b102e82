// Asks a worker of the editors' own, so that no answer waits for a run. It has one query at a time.
import type { EditorState, Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { notify } from "../dom";
import type { Queries } from "./protocol";

const MAX_MS = 20_000;
const LONGEST_REST_MS = 60_000;
const MAX_TEXT_LENGTH = 64 << 20;

/** How to read a text. */
export interface Settings {
  edition?: string | undefined;
  /** The user's own op definitions. */
  dialect: string;
}

interface Job {
  state: EditorState;
  query: object;
  /** With nothing if the job was replaced or failed. */
  settle: (reply?: string) => void;
}

/** The input has slot 0, and the result slot 1. */
const slotOf = (state: EditorState): number => Number(state.readOnly);
const settings: Settings[] = [];
/** The latest of each kind for each editor. */
const waiting = new Map<string, Job>();
let running: { job: Job; watchdog: number } | undefined;
let core: { worker: Worker; isReady: boolean; texts: (Text | undefined)[] } | undefined;
let failures = 0;
/** After a failure, only what the user asks for starts another worker before this time. */
let restsUntil = 0;

export function configure(state: EditorState, chosen: Settings): void {
  const slot = slotOf(state);
  if (core && JSON.stringify(chosen) !== JSON.stringify(settings[slot] ?? {})) core.texts[slot] = undefined;
  settings[slot] = chosen;
}

function start(): void {
  const address = document.querySelector<HTMLMetaElement>("meta[name=irlab-worker]")?.content ?? "";
  const started = { worker: new Worker(address), isReady: false, texts: [] };
  core = started;
  started.worker.onerror = (event) => {
    event.preventDefault();
    fail();
  };
  // Its first message says that it is ready. After that, all that is not a string tells of a panic.
  started.worker.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (typeof data === "string") finish(data);
    else if (started.isReady) fail();
    else {
      started.isReady = true;
      if (running) send(running.job);
    }
  };
}

function send({ state, query }: Job): void {
  if (!core?.isReady) return;
  const slot = slotOf(state);
  const text = core.texts[slot] === state.doc ? "" : `\n${readable(state)}`;
  core.texts[slot] = state.doc;
  core.worker.postMessage(JSON.stringify({ slot, ...settings[slot], query }) + text);
}

/** A diff is read as the text that it ends with. Every offset stays. */
function readable(state: EditorState): string {
  const text = state.doc.toString();
  const isDiff = state.readOnly && /^[-+ ] /.test(text);
  return isDiff ? text.replace(/^-[^\n]*|^\+/gm, (gone) => " ".repeat(gone.length)) : text;
}

function next(): void {
  const [key, job] = waiting.entries().next().value ?? [];
  if (running || !key || !job) return;
  waiting.delete(key);
  running = { job, watchdog: setTimeout(fail, MAX_MS) };
  if (core) send(job);
  else start();
}

function finish(reply?: string): void {
  clearTimeout(running?.watchdog);
  running?.job.settle(reply);
  running = undefined;
  next();
}

function fail(): void {
  if (core) Object.assign(core.worker, { onmessage: null, onerror: null }).terminate();
  core = undefined;
  restsUntil = Date.now() + Math.min(1_000 * 2 ** failures++, LONGEST_REST_MS);
  for (const job of waiting.values()) job.settle();
  waiting.clear();
  finish();
}

type Reply<Kind extends keyof Queries> = Promise<Queries[Kind][1] | undefined>;

function enqueue<Kind extends keyof Queries>(state: EditorState, key: string, query: object): Reply<Kind> {
  if (state.doc.length > MAX_TEXT_LENGTH) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    waiting.get(key)?.settle();
    waiting.set(key, { state, query, settle: (reply) => resolve(reply && JSON.parse(reply)) });
    next();
  });
}

/** For what happens by itself. There is no reply if the text has changed by then, or if the core failed. */
export async function ask<Kind extends keyof Queries>(
  view: EditorView,
  kind: Kind,
  input: Queries[Kind][0],
): Reply<Kind> {
  const { state } = view;
  if (Date.now() < restsUntil) return undefined;
  const reply = await enqueue<Kind>(state, `${slotOf(state)} ${kind}`, { [kind]: input });
  return view.state.doc === state.doc ? reply : undefined;
}

let demands = 0;

/** The same for a command, which is never dropped in silence. */
export async function demand<Kind extends keyof Queries>(
  view: EditorView,
  kind: Kind,
  input: Queries[Kind][0],
): Reply<Kind> {
  const { state } = view;
  const reply = await enqueue<Kind>(state, String(++demands), { [kind]: input });
  if (reply === undefined) notify(view, "irlab's core could not answer that. Your text is safe.");
  else if (view.state.doc !== state.doc) notify(view, "The text has changed meanwhile. Try again.");
  else return reply;
  return undefined;
}
