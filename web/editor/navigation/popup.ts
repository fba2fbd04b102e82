// A card at a place in the text, which takes the focus. Escape, an edit or a move of the cursor closes it.
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, showTooltip, type Tooltip } from "@codemirror/view";

const setPopup = StateEffect.define<Tooltip | null>();

export const popup = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, docChanged, selection }) {
    const effect = effects.find((each) => each.is(setPopup));
    return effect ? effect.value : docChanged || selection ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

export function closePopup(view: EditorView): void {
  view.focus();
  if (view.state.field(popup)) view.dispatch({ effects: setPopup.of(null) });
}

export function openPopup(view: EditorView, pos: number, label: string, dom: HTMLElement): void {
  Object.assign(dom, { role: "dialog", ariaLabel: label, tabIndex: -1 });
  dom.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    closePopup(view);
  });
  const tooltip: Tooltip = { pos, create: () => ({ dom }) };
  dom.addEventListener("focusout", () =>
    setTimeout(() => {
      const isLeft = view.state.field(popup) === tooltip && !dom.contains(document.activeElement);
      if (isLeft) view.dispatch({ effects: setPopup.of(null) });
    }),
  );
  view.dispatch({ effects: [setPopup.of(tooltip), EditorView.scrollIntoView(pos)] });
  (dom.querySelector("input") ?? dom).focus({ preventScroll: true });
}
