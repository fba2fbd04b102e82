// Tints whole lines, and tells which line the user points at. Lines count from 1.
import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

// Each line that is pointed at costs a run of the passes, so one that the pointer only crosses does not count.
const REST_MS = 70;

// A note may lie over the foot of the editor.
const STORY_HEIGHT = 70;

const MOST_SCROLLS = 5;

const setTint = StateEffect.define<{ kind: string; lines: DecorationSet }>();

export const tints = StateField.define<Record<string, DecorationSet>>({
  create: () => ({}),
  update(byKind, transaction): Record<string, DecorationSet> {
    const tint = transaction.effects.find((effect) => effect.is(setTint))?.value;
    if (tint) return { ...byKind, [tint.kind]: tint.lines };
    if (!transaction.docChanged) return byKind;
    // The selected problem's line stays until the next run, so that it does not flicker at each key.
    return byKind.faulty ? { faulty: byKind.faulty.map(transaction.changes) } : {};
  },
  provide: (field) => EditorView.decorations.from(field, (byKind) => RangeSet.join(Object.values(byKind))),
});

export function tintLines(view: EditorView, kind: string, numbers: Uint32Array, reveal: boolean): void {
  const { doc } = view.state;
  const starts = [...numbers].filter((number) => number <= doc.lines).map((number) => doc.line(number).from);
  const tint = Decoration.line({ class: `line-${kind}` });
  view.dispatch({ effects: setTint.of({ kind, lines: Decoration.set(starts.map((start) => tint.range(start))) }) });
  if (reveal && starts[0] !== undefined) scrollTo(view, starts[0], MOST_SCROLLS);
}

/** CodeMirror's own scrolling would move the whole page too, where the panes are stacked. */
function scrollTo(view: EditorView, position: number, tries: number): void {
  const { top, bottom } = view.lineBlockAt(position);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { doc } = view.state;
  if (top < scrollTop || bottom + STORY_HEIGHT > scrollTop + clientHeight) {
    view.scrollDOM.scrollTop = top - clientHeight / 3;
  } else if (tries === MOST_SCROLLS) return;
  // The height of a wrapped line is a guess until it has been drawn.
  if (tries > 1) requestAnimationFrame(() => view.state.doc === doc && scrollTo(view, position, tries - 1));
}

/** By the mouse or by the cursor. Line 0 is none. */
export function pointing(onPoint: (line: number) => void): Extension {
  let current = 0;
  let rest: number | undefined;
  const point = (line: number): void => {
    if (line === current) return;
    current = line;
    clearTimeout(rest);
    rest = setTimeout(() => onPoint(line), line && REST_MS);
  };
  return [
    EditorView.domEventObservers({
      pointermove({ target, pointerType }, view) {
        const line = target instanceof Element && target.closest(".cm-line");
        if (pointerType === "mouse") point(line ? view.state.doc.lineAt(view.posAtDOM(line)).number : 0);
      },
      pointerleave: ({ pointerType }) => void (pointerType === "mouse" && point(0)),
      blur: () => point(0),
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged) point(0);
      else if (transactions.some((each) => each.isUserEvent("select"))) {
        point(state.doc.lineAt(state.selection.main.head).number);
      }
    }),
  ];
}
