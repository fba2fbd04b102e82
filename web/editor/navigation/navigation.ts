// Finding one's way in an editor. The core does the analysis, and this shows it. `docs/navigating.md` is the manual.
import { startCompletion } from "@codemirror/autocomplete";
import { foldCode, unfoldAll, unfoldCode } from "@codemirror/language";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap, tooltips } from "@codemirror/view";
import { completion } from "./completion";
import { foldAll, folding } from "./folding";
import { graphLink } from "./graph";
import { describe, hover } from "./hover";
import { goToDefinition, goToNextUse, names } from "./names";
import { outline } from "./outline";
import { popup } from "./popup";
import { format, rename } from "./revising";

export { Canvas } from "./graph";

const isMac = /Mac|iP/.test(navigator.platform);
document.documentElement.classList.toggle("mac", isMac);

/** `web/app/src/view/input.rs` lists them for users. */
const COMMANDS: Record<string, { run: (view: EditorView) => unknown; key?: string; edits?: true }> = {
  outline: { run: outline, key: "Mod-Shift-o" },
  search: { run: openSearchPanel },
  describe: { run: describe, key: "Mod-i" },
  definition: { run: goToDefinition, key: "F12" },
  nextUse: { run: goToNextUse, key: "Shift-F12" },
  rename: { run: rename, key: "F2", edits: true },
  complete: { run: startCompletion, edits: true },
  format: { run: format, key: "Shift-Alt-f", edits: true },
  fold: { run: foldCode, key: "Ctrl-Shift-[" },
  unfold: { run: unfoldCode, key: "Ctrl-Shift-]" },
  foldAll: { run: foldAll, key: "Ctrl-Alt-[" },
  unfoldAll: { run: unfoldAll, key: "Ctrl-Alt-]" },
};

export function runCommand(view: EditorView, name: string): void {
  // The menu takes the focus as it closes.
  setTimeout(() => {
    view.focus();
    COMMANDS[name]?.run(view);
  });
}

/** Without the keys that make several cursors. */
export const finding: Extension = [
  search({ top: true }),
  Prec.high(keymap.of(searchKeymap.filter(({ key }) => key !== "Mod-d" && key !== "Mod-Shift-l"))),
];

export function navigation(isReadOnly: boolean): Extension {
  const commands = Object.values(COMMANDS).filter(({ key, edits }) => key && !(edits && isReadOnly));
  const bindings = commands.map(({ key, run }) => ({ key, run: (view: EditorView) => run(view) !== false }));
  return [
    Prec.high(keymap.of(bindings)),
    // A pane would cut them off.
    tooltips({ parent: document.body }),
    [finding, popup, hover, names(isMac), folding, graphLink],
    isReadOnly ? [] : completion,
  ];
}
