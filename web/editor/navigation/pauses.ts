import type { Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";

const CURSOR_PAUSE_MS = 70;
const TYPING_PAUSE_MS = 300;
/** Handing over a longer text takes a noticeable time, so it waits for a longer pause. */
export const HUGE_TEXT_LENGTH = 2_000_000;

/** Calls `act` at the start, when typing pauses, and if it `followsCursor`, when that rests. */
export function inPauses(act: (view: EditorView) => void, followsCursor: boolean): Extension {
  return ViewPlugin.define((view) => {
    let timer = setTimeout(() => act(view));
    return {
      update({ docChanged, selectionSet, state }) {
        if (!docChanged && !(followsCursor && selectionSet)) return;
        const pause = (docChanged ? TYPING_PAUSE_MS : CURSOR_PAUSE_MS) * (state.doc.length > HUGE_TEXT_LENGTH ? 3 : 1);
        clearTimeout(timer);
        timer = setTimeout(() => act(view), pause);
      },
      destroy: () => clearTimeout(timer),
    };
  });
}
