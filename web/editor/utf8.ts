// The app takes an editor's text as bytes. Encoding all of a large one would be most of what an edit costs.
import type { Text } from "@codemirror/state";

const LONGEST_PIECE = 1 << 16;
const LINE_BREAK = 10;

/** A text is a tree of whole lines, and an edit leaves most of its nodes as they are. */
const known = new WeakMap<Text, Uint8Array>();

function pieces(text: Text): Uint8Array[] {
  if (text.children && text.length > LONGEST_PIECE) return text.children.flatMap(pieces);
  const bytes = known.get(text) ?? new TextEncoder().encode(text.toString());
  known.set(text, bytes);
  return [bytes];
}

export function utf8(text: Text): Uint8Array {
  const all = pieces(text);
  const bytes = new Uint8Array(all.reduce((size, piece) => size + 1 + piece.length, -1));
  let end = 0;
  for (const piece of all) {
    bytes.set(piece, end);
    end += piece.length;
    if (end < bytes.length) bytes[end++] = LINE_BREAK;
  }
  return bytes;
}
