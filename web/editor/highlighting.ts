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

// The first that matches wins. Each has a colour in `web/styles/editor.css`, except `word`.
const TOKENS: Record<string, RegExp> = {
  comment: /\/\/.*/,
  op: /"[\w$.-]+"(?=\()|[a-zA-Z_][\w$]*\.[\w$.]+(?![\w$.]| *=)|\b(?:module|return|call|func)\b(?! *=)/,
  string: /"(?:[^"\\]|\\.)*"?/,
  value: /%[\w$.-]+(?:#\d+)?/,
  block: /\^[\w$.-]+/,
  symbol: /@(?:[\w$.]+|"(?:[^"\\]|\\.)*")/,
  attribute: /#[\w$.]+|\b(?:dense|dense_resource|sparse|array|affine_map|affine_set|strided|loc)(?=[<(])/,
  type: /![\w$.]+|(?!0x[\da-fA-F]+\b)(?:(?:\d+|[?*]|\[\d+\])x)+|(?:[su]?i\d+|[bt]?f\d+(?:E\d\w*)?|index|none|tensor|memref|vector|complex|tuple)\b/,
  number: /-?(?:0x[\da-fA-F]+|\d+(?:\.\d*(?:[eE][+-]?\d+)?)?)|(?:true|false|unit)\b/,
  keyword: /(?:private|public|nested|attributes|to|step|iter_args|else|do|case|default|ins|outs)\b/,
  word: /[a-zA-Z_][\w$.]*/,
};

const styles = Object.keys(TOKENS).map((name) =>
  name === "word" ? null : Decoration.mark({ class: `token-${name}` }),
);
const anyToken = Object.values(TOKENS).map((token) => `(${token.source})`);

const decorator = new MatchDecorator({
  regexp: new RegExp(anyToken.join("|"), "g"),
  decoration: (match) => styles.find((_, index) => match[index + 1] !== undefined) ?? null,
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
