// Underlines the spans of problems, and puts badges before the comments of a test. The problem list has the words.
import { type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { element } from "./dom";
import type { TextMark } from "./generated/protocol";

export class Sign extends WidgetType {
  constructor(
    readonly selector: string,
    readonly text: string,
  ) {
    super();
  }

  override eq(other: Sign): boolean {
    return other.selector === this.selector && other.text === this.text;
  }

  toDOM(): HTMLElement {
    return element(this.selector, this.text);
  }
}

function decorate({ from, to, tone, title, badge }: TextMark): Range<Decoration> {
  if (badge) return Decoration.widget({ widget: new Sign(`span.expectation.${tone}`, badge), side: -1 }).range(from);
  if (from === to) return Decoration.widget({ widget: new Sign(`span.mark.gap.${tone}`, ""), side: 1 }).range(from);
  const style = tone === "unchecked" ? "not-checked" : `mark ${tone}`;
  return Decoration.mark({ class: style, attributes: { title } }).range(from, to);
}

export const setMarks = StateEffect.define<TextMark[]>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const given = transaction.effects.find((effect) => effect.is(setMarks))?.value;
    return given ? Decoration.set(given.map(decorate), true) : decorations.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
