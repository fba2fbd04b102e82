import { foldEffect, foldGutter, foldService } from "@codemirror/language";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView } from "@codemirror/view";
import { element } from "../dom";
import { ask, demand } from "./core";
import { inPauses } from "./pauses";

const setFolds = StateEffect.define<DecorationSet>();
const foldable = Decoration.mark({});

/** They follow edits until the core has read the text again. */
const folds = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setFolds))?.value ?? old.map(changes),
});

async function findFolds(view: EditorView): Promise<void> {
  const structure = await ask(view, "structure", {});
  const ranges = structure?.folds.map(({ start, end }) => foldable.range(start, end));
  if (ranges) view.dispatch({ effects: setFolds.of(Decoration.set(ranges)) });
}

export const folding: Extension = [
  folds,
  inPauses(findFolds, false),
  foldService.of((state, lineStart, lineEnd) => {
    let found = null;
    state.field(folds).between(lineStart, lineEnd, (from, to) => {
      if (from >= lineStart && to > lineEnd) found = { from, to };
    });
    return found;
  }),
  foldGutter({
    markerDOM: (isOpen) => Object.assign(element(isOpen ? "span.open" : "span"), { title: isOpen ? "Fold" : "Unfold" }),
    foldingChanged: ({ startState, state }) => startState.field(folds, false) !== state.field(folds),
  }),
];

/** Each outermost fold, but for those that would hide a function. */
export async function foldAll(view: EditorView): Promise<void> {
  const structure = await demand(view, "structure", {});
  if (!structure) return;
  const effects = [];
  let [done, symbol] = [0, 0];
  for (const { start, end } of structure.folds) {
    while ((structure.outline[symbol]?.place.start ?? start) < start) symbol++;
    if (start < done || (structure.outline[symbol]?.place.start ?? end) < end) continue;
    effects.push(foldEffect.of({ from: start, to: end }));
    done = end;
  }
  view.dispatch({ effects });
}
