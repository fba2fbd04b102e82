// Shows what each value holds beside its definition, while the user steps through a run.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { Sign } from "./marks";

/** The end of a value's name, and what it holds. */
export type HeldValue = [at: number, text: string];

export const setValues = StateEffect.define<HeldValue[]>();

export const values = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, transaction) {
    const given = transaction.effects.find((effect) => effect.is(setValues))?.value;
    if (!given) return transaction.docChanged ? Decoration.none : shown;
    const badge = ([at, text]: HeldValue) =>
      Decoration.widget({ widget: new Sign("span.held", text), side: 1 }).range(at);
    return Decoration.set(given.map(badge), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
