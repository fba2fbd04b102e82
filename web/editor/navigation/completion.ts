import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
} from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { Choice } from "../generated/protocol";
import { ask } from "./core";
import { HUGE_TEXT_LENGTH } from "./pauses";

// biome-ignore lint/suspicious/noTemplateCurlyInString: this is how a snippet writes an empty field
const LAST_STOP = "${}";

/** The first `kept` characters are already there. */
function option({ label, kind, detail, snippet: whole }: Choice, kept: number): Completion {
  const text = (whole ?? label).slice(kept);
  const hasFields = whole?.includes("${");
  return {
    label,
    detail,
    type: kind,
    apply: hasFields ? snippet(text.endsWith(LAST_STOP) ? text : text + LAST_STOP) : text,
  };
}

async function source(context: CompletionContext): Promise<CompletionResult | null> {
  const { view, pos, explicit, state } = context;
  if (!view || !(explicit || (state.doc.length <= HUGE_TEXT_LENGTH && context.matchBefore(/[\w$.%^@#!]/)))) return null;
  const found = await ask(view, "complete", { at: pos, asked: explicit });
  if (!found) return null;
  const { place, choices } = found;
  // A sigil lies outside a snippet's field, and replacing it would end the snippet.
  const kept = Number(/[%^@]/.test(state.sliceDoc(place.start, place.start + 1)));
  return { from: place.start + kept, to: place.end, options: choices.map((each) => option(each, kept)), filter: false };
}

export const completion: Extension = [
  autocompletion({ override: [source], icons: false, optionClass: ({ type }) => `token-${type}` }),
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
  // A snippet's fields of one name are filled in together. Nothing else makes a second cursor, which would not be drawn.
  EditorState.allowMultipleSelections.of(true),
  EditorState.transactionFilter.of((transaction) =>
    transaction.newSelection.ranges.length > 1 && transaction.isUserEvent("select")
      ? [transaction, { selection: transaction.newSelection.asSingle() }]
      : transaction,
  ),
];
