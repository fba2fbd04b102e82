// MLIR's tokens, as far as colouring needs them. None spans two lines.

// The first that matches wins. Each has a colour in `web/styles/tokens.css`, except `word`.
const TOKENS: Record<string, RegExp> = {
  marker: /\/\/ -----(?!0|\/\/).*/,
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

export const anyToken = new RegExp(
  Object.values(TOKENS)
    .map((token) => `(${token.source})`)
    .join("|"),
  "g",
);

const classes = Object.keys(TOKENS).map((name) => (name === "word" ? undefined : `token-${name}`));

/** For a match of `anyToken`. */
export function tokenClass(match: RegExpExecArray): string | undefined {
  return classes.find((_, index) => match[index + 1] !== undefined);
}

/** For code outside an editor. */
export function coloured(code: string): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const match of code.matchAll(anyToken)) {
    const token = Object.assign(document.createElement("span"), { className: tokenClass(match) ?? "" });
    token.append(match[0]);
    parts.push(code.slice(done, match.index), token);
    done = match.index + match[0].length;
  }
  return [...parts, code.slice(done)];
}

const OPDEF_KEYWORDS =
  "dialect op family type attr enum interface pattern extend types attrs regions successors rule reason bad good same " +
  "format where when parent terminator default_dialect effects cases separator partial complete";
const TABLEGEN_KEYWORDS = "include class multiclass def defm defvar defset deftype let foreach if assert";

// The tokens of both languages of definitions, by their colours.
const DEFINITION_TOKENS: Record<string, RegExp> = {
  marker: /\/\/ ----- file: .*/,
  comment: /\/\/.*/,
  string: /"[^"]*"?/,
  block: /`[^`]*`?/,
  value: /\$\w+/,
  op: new RegExp(`^ *(?:${`${OPDEF_KEYWORDS} ${TABLEGEN_KEYWORDS}`.replaceAll(" ", "|")})(?= |$)`),
  attribute: /^#\w+|![a-z]+(?=[(<])/,
  type: /\b[A-Z]\w*/,
  number: /\b\d+/,
  keyword: /\b(?:and|or|not|under|ins|outs)\b/,
};

export const definitionToken = new RegExp(
  Object.entries(DEFINITION_TOKENS)
    .map(([colour, token]) => `(?<${colour}>${token.source})`)
    .join("|"),
  "g",
);

export function definitionTokenClass({ groups = {} }: RegExpExecArray): string {
  return `token-${Object.keys(groups).find((name) => groups[name] !== undefined)}`;
}
