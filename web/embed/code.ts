// Reads the code out of a block, whatever a highlighter has made of it.

/** Line numbers and buttons. reveal.js copies a block's code as a `.fragment` for each step of its highlights. */
const NOT_CODE = `.hljs-ln-numbers, .line-numbers-rows, .linenos, .lineno, .linenumber, .line-number, .ln, .lnt, .gutter,
  button, code + code.fragment`;
/** Elements that end a line without a line break in their text. */
const LINES = "div, p, tr, li, .line, .token-line, .code-line, code:not(:only-of-type)";

/** Some highlighters put the line numbers in a `<pre>` of their own. */
export function isGutter(block: Element): boolean {
  return /^\s*\d[\d\s]*$/.test(block.textContent ?? "");
}

export function textOf(block: Element): string {
  const codes = block.querySelectorAll("code");
  const root = codes.length === 0 ? block : codes.length === 1 ? codes[0] : codes[0]?.parentElement;
  const text = root ? textInside(root) : "";
  return unindented(text.replace(/"(?:[^"\\\n]|\\.)*"|\u00a0/g, (found) => (found === "\u00a0" ? " " : found)));
}

function textInside(parent: Element): string {
  let text = "";
  let hasEndedLine = false;
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      // A line break between two such elements is the same one.
      text += hasEndedLine ? node.data.replace(/^[ \t]*\n(?:[ \t]*$)?/, "") : node.data;
      hasEndedLine = false;
    } else if (node instanceof Element && !node.matches(NOT_CODE)) {
      const inner = node.matches("br") ? "\n" : textInside(node);
      hasEndedLine = node.matches(LINES);
      text += hasEndedLine && !inner.endsWith("\n") ? `${inner}\n` : inner;
    }
  }
  return text;
}

/** A block in a slide is often indented as the HTML around it is. */
function unindented(text: string): string {
  const lines = text.split("\n").map((line) => (line.trim() ? line : ""));
  const indent = lines.filter(Boolean).reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}
