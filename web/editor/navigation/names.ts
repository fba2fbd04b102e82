// Values, blocks, symbols and aliases: marking their uses, and going to them.
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { notify } from "../dom";
import type { Extent, Mentions } from "../generated/protocol";
import { ask, demand } from "./core";
import { inPauses } from "./pauses";

/** On each side of the cursor. */
const MOST_MARKED = 2_000;

const setMarks = StateEffect.define<DecorationSet>();
const [use, definition] = [Decoration.mark({ class: "mention" }), Decoration.mark({ class: "mention defining" })];

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

async function markUses(view: EditorView): Promise<void> {
  const at = view.state.selection.main.from;
  // A cursor that nobody has placed is at the very start.
  const found = at > 0 || view.hasFocus ? await ask(view, "mentions", { at }) : null;
  if (found === undefined || (!found && view.state.field(marks).size === 0)) return;
  const here = found?.all.findIndex(({ end }) => end >= at) ?? 0;
  const near = found?.all.slice(Math.max(0, here - MOST_MARKED), here + MOST_MARKED) ?? [];
  const ranges = near.map(({ start, end }) =>
    (start === found?.definition?.start ? definition : use).range(start, end),
  );
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges)) });
}

/** The cursor goes to the start, so that a stray key replaces nothing. */
export function goTo(view: EditorView, { start }: Extent): void {
  const anchor = Math.min(start, view.state.doc.length);
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    userEvent: "select",
  });
  view.focus();
}

export async function nameAtCursor(view: EditorView): Promise<Mentions | undefined> {
  const found = await demand(view, "mentions", { at: view.state.selection.main.from });
  if (found === null) notify(view, "Put the cursor on a value, block, symbol or alias first.");
  return found ?? undefined;
}

export async function goToDefinition(view: EditorView): Promise<void> {
  const found = await nameAtCursor(view);
  if (found?.definition) goTo(view, found.definition);
  else if (found) notify(view, `\`${found.name}\` has no definition here.`);
}

export async function goToNextUse(view: EditorView): Promise<void> {
  const found = await nameAtCursor(view);
  if (!found) return;
  const uses = found.all.filter(({ start }) => start !== found.definition?.start);
  const next = uses.find(({ start }) => start > view.state.selection.main.from) ?? uses[0];
  if (next) goTo(view, next);
  notify(view, next ? `Use ${uses.indexOf(next) + 1} of ${uses.length}` : `\`${found.name}\` is not used.`);
}

export function names(isMac: boolean): Extension {
  const modifiedClick = EditorView.domEventHandlers({
    mousedown(event, view) {
      const anchor = event.button === 0 && (isMac ? event.metaKey : event.ctrlKey) ? view.posAtCoords(event) : null;
      if (anchor === null) return false;
      view.dispatch({ selection: { anchor } });
      goToDefinition(view);
      return true;
    },
  });
  return [marks, inPauses(markUses, true), modifiedClick];
}
