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
import { anyToken, definitionToken, definitionTokenClass, tokenClass } from "./tokens";

function colours(regexp: RegExp, classOf: (match: RegExpExecArray) => string | undefined): Extension {
  const decorator = new MatchDecorator({
    regexp,
    decoration(match) {
      const name = classOf(match);
      return name ? Decoration.mark({ class: name }) : null;
    },
  });
  const start = (view: EditorView) => ({
    decorations: decorator.createDeco(view),
    update(update: ViewUpdate): void {
      this.decorations = decorator.updateDeco(update, this.decorations);
    },
  });
  return ViewPlugin.define(start, { decorations: (plugin): DecorationSet => plugin.decorations });
}

export const highlighting = colours(anyToken, tokenClass);
export const definitionHighlighting = colours(definitionToken, definitionTokenClass);
