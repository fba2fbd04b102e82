// Asks the core about an editor's text.
import type { EditorState, Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { notify } from "../dom";
import type { Answer, Query } from "../generated/protocol";
import { query } from "../queries";
import { utf8 } from "../utf8";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type Kinds = KeysOf<Query>;
type Payload<Union, Kind extends Kinds> = Union extends Record<Kind, infer Inside> ? Inside : never;
type Reply<Kind extends Kinds> = Promise<Payload<Answer, Kind> | undefined>;

/** The text that the app has of each editor. The input is editor 0, and the result editor 1. */
const handedOver: Text[] = [];

/** A diff is read as the text that it ends with. Every offset stays. */
function readable({ doc, readOnly }: EditorState): Uint8Array {
  const isDiff = readOnly && /^[-+ ] /.test(doc.line(1).text);
  if (!isDiff) return utf8(doc);
  return new TextEncoder().encode(doc.toString().replace(/^-[^\n]*|^\+/gm, (gone) => " ".repeat(gone.length)));
}

async function send<Kind extends Kinds>(
  state: EditorState,
  kind: Kind,
  input: unknown,
  isCommand: boolean,
): Reply<Kind> {
  const editor = Number(state.readOnly);
  const text = handedOver[editor] === state.doc ? undefined : readable(state);
  handedOver[editor] = state.doc;
  const json = await query(
    editor,
    isCommand ? undefined : `${editor} ${kind}`,
    JSON.stringify({ [kind]: input }),
    text,
  );
  return json === undefined ? undefined : JSON.parse(json)[kind];
}

/** For what happens by itself. There is no reply if the text has changed by then, or if the core failed. */
export async function ask<Kind extends Kinds>(view: EditorView, kind: Kind, input: Payload<Query, Kind>): Reply<Kind> {
  const { state } = view;
  const reply = await send(state, kind, input, false);
  return view.state.doc === state.doc ? reply : undefined;
}

/** The same for a command, which is never dropped in silence. */
export async function demand<Kind extends Kinds>(
  view: EditorView,
  kind: Kind,
  input: Payload<Query, Kind>,
): Reply<Kind> {
  const { state } = view;
  const reply = await send(state, kind, input, true);
  if (reply === undefined) notify(view, "irlab's core could not answer that. Your text is safe.");
  else if (view.state.doc !== state.doc) notify(view, "The text has changed meanwhile. Try again.");
  else return reply;
  return undefined;
}
