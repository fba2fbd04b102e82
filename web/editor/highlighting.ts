// Colours MLIR's tokens. None spans two lines, so only the lines in view are ever looked at.
import type { Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { anyToken, tokenClass } from "./tokens";

const decorator = new MatchDecorator({
  regexp: anyToken,
  decoration(match) {
    const name = tokenClass(match);
    return name ? Decoration.mark({ class: name }) : null;
  },
});

class Highlighter {
  decorations: DecorationSet;

  constructor(view: EditorView) {
    this.decorations = decorator.createDeco(view);
  }

  update(update: ViewUpdate): void {
    this.decorations = decorator.updateDeco(update, this.decorations);
  }
}

export const highlighting: Extension = ViewPlugin.fromClass(Highlighter, {
  decorations: (plugin) => plugin.decorations,
});
