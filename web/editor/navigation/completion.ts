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
import { ask } from "./core";
import { HUGE_TEXT_LENGTH } from "./pauses";
import type { Choice } from "./protocol";

// biome-ignore lint/suspicious/noTemplateCurlyInString: this is how a snippet writes an empty field
const LAST_STOP = "${}";

function option({ label, kind, detail, snippet: text }: Choice): Completion {
  const apply = text?.includes("${") ? snippet(text.endsWith(LAST_STOP) ? text : text + LAST_STOP) : (text ?? label);
  return { label, detail, type: kind, apply };
}

async function source(context: CompletionContext): Promise<CompletionResult | null> {
  const { view, pos, explicit, state } = context;
  if (!view || !(explicit || (state.doc.length <= HUGE_TEXT_LENGTH && context.matchBefore(/[\w$.%^@#!]/)))) return null;
  const found = await ask(view, "complete", { at: pos, asked: explicit });
  return found
    ? { from: found.place.start, to: found.place.end, options: found.choices.map(option), filter: false }
    : null;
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
