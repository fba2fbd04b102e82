// Renaming and formatting. Each is one step of the history.
import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { element, notify, withCode } from "../dom";
import type { Revision } from "../generated/protocol";
import { demand } from "./core";
import { nameAtCursor } from "./names";
import { closePopup, openPopup } from "./popup";

function apply(view: EditorView, { edits }: Revision): void {
  const changes = edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text }));
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

export async function format(view: EditorView): Promise<void> {
  const revision = await demand(view, "format", {});
  if (!revision) return;
  apply(view, revision);
  notify(view, revision.refusal ?? (revision.edits.length ? "Formatted." : "The text is already formatted."));
}

export async function rename(view: EditorView): Promise<void> {
  const at = view.state.selection.main.from;
  const found = await nameAtCursor(view);
  if (!found) return;
  const input = Object.assign(element("input.field") as HTMLInputElement, {
    value: found.name,
    ariaLabel: "New name",
    spellcheck: false,
    autocapitalize: "off",
  });
  const places = found.all.length === 1 ? "1 place" : `${found.all.length} places`;
  const hint = Object.assign(element("p", `Enter renames it in ${places}.`), { ariaLive: "polite" });
  const form = element("form.rename", input, hint);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const revision = await demand(view, "rename", { at, name: input.value.toWellFormed() });
    if (revision?.refusal) {
      input.ariaInvalid = "true";
      hint.replaceChildren(...withCode(revision.refusal));
    } else if (revision && form.isConnected) {
      closePopup(view);
      apply(view, revision);
    }
  });
  openPopup(view, found.all.find(({ end }) => end >= at)?.start ?? at, "Rename", element("div", form));
  input.setSelectionRange(1, found.name.length);
}
