// Makes long lines readable: wraps them under their own indentation, and folds their long constants, attributes and lists.
import { type Extension, type Line, type Range, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate, WidgetType } from "@codemirror/view";
import { element } from "./dom";
import { marks } from "./marks";

const HANGING_COLUMNS = 4;
const MOST_INDENT_COLUMNS = 16;
const LONGEST_CONSTANT = 64;
const LONGEST_DICTIONARY = 110;
const LONGEST_LIST = 500;
/** So much of a list is still shown. */
const LIST_START = 80;
const MOST_PREVIEWED = 400;

function* linesInView(view: EditorView): Generator<Line> {
  const { doc } = view.state;
  let done = 0;
  for (const { from, to } of view.visibleRanges) {
    const last = doc.lineAt(to).number;
    for (let number = Math.max(done + 1, doc.lineAt(from).number); number <= last; number++) yield doc.line(number);
    done = last;
  }
}

function indents(view: EditorView): DecorationSet {
  const indent = ({ text, from }: Line): Range<Decoration> => {
    const columns = Math.min(text.search(/[^ ]|$/), MOST_INDENT_COLUMNS) + HANGING_COLUMNS;
    return Decoration.line({ attributes: { style: `--indent: ${columns}ch` } }).range(from);
  };
  return Decoration.set([...linesInView(view)].map(indent));
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      decorations: indents(view),
      update({ docChanged, viewportChanged }: ViewUpdate): void {
        if (docChanged || viewportChanged) this.decorations = indents(view);
      },
    }),
    { decorations: (plugin): DecorationSet => plugin.decorations },
  ),
];

/** A string, a comment, a whole constant, the start of a dictionary, or another bracket. */
const PART =
  /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/.*|(?<constant>\bdense<[^<>]*>)|(?<dictionary>\{(?= ?[\w$."-]+ ?[=,]))|[{}()]/g;

/** The insides that are too long, outer ones before those in them. */
function longParts(text: string): [number, number][] {
  const found: [number, number][] = [];
  const open: (number | undefined)[] = [];
  const lists: number[] = [];
  for (const { 0: part, index, groups } of text.matchAll(PART)) {
    if (groups?.constant && part.length > LONGEST_CONSTANT) {
      found.push([index + "dense<".length, index + part.length - 1]);
    } else if (part === "{") {
      open.push(groups?.dictionary ? index + 1 : undefined);
    } else if (part === "}") {
      const start = open.pop();
      if (start !== undefined && index - start > LONGEST_DICTIONARY) found.push([start, index]);
    } else if (part === "(") {
      lists.push(index);
    } else if (part === ")") {
      const start = lists.pop() ?? index;
      const cut = index - start > LONGEST_LIST ? text.indexOf(", ", start + LIST_START) : -1;
      if (cut >= 0 && cut + 2 < index) found.push([cut + 2, index]);
    }
  }
  return found.sort(([left], [right]) => left - right);
}

class Dots extends WidgetType {
  constructor(readonly preview: string) {
    super();
  }

  override eq(other: Dots): boolean {
    return other.preview === this.preview;
  }

  toDOM(view: EditorView): HTMLElement {
    const dots = Object.assign(element("span.cm-foldPlaceholder.long", "…"), { title: this.preview });
    dots.addEventListener("click", () => view.dispatch({ selection: { anchor: view.posAtDOM(dots) } }));
    return dots;
  }
}

const setFolds = StateEffect.define<DecorationSet>();

/** They have to be in the state. CodeMirror draws only a part of a very long line, and asks the state which. */
const folds = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, docChanged }) {
    const given = effects.find((effect) => effect.is(setFolds))?.value;
    if (given || !docChanged) return given ?? old;
    return old.update({ filter: (from, to) => !changes.touchesRange(from, to) }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Folds the lines that come into view, so that a large text is never read as a whole. */
class Folder {
  /** Where the parts start that the cursor has been in. They stay open, so that the text does not jump. */
  #opened = new Set<number>();
  #isDue = false;

  constructor(readonly view: EditorView) {
    this.#refoldSoon();
  }

  update({ changes, docChanged, viewportChanged, selectionSet, state, startState }: ViewUpdate): void {
    if (docChanged) this.#opened = new Set([...this.#opened].map((start) => changes.mapPos(start)));
    const hasNewMarks = state.field(marks, false) !== startState.field(marks, false);
    if (docChanged || viewportChanged || selectionSet || hasNewMarks) this.#refoldSoon();
  }

  destroy(): void {
    this.#isDue = false;
  }

  /** After the present update, and before it is painted. */
  #refoldSoon(): void {
    this.#isDue = true;
    queueMicrotask(() => {
      if (!this.#isDue) return;
      this.#isDue = false;
      const [old, { from, to }] = [this.view.state.field(folds), this.view.viewport];
      const refolded = old.update({ filter: () => false, filterFrom: from, filterTo: to, add: this.#find() });
      if (!RangeSet.eq([old], [refolded], from, to)) this.view.dispatch({ effects: setFolds.of(refolded) });
    });
  }

  #find(): Range<Decoration>[] {
    const { state } = this.view;
    const { anchor, head } = state.selection.main;
    const found: Range<Decoration>[] = [];
    for (const line of linesInView(this.view)) {
      // What a diff has changed may be just that part.
      if (line.length <= LONGEST_CONSTANT || /^[-+] /.test(line.text)) continue;
      for (const [start, end] of longParts(line.text)) {
        const [from, to] = [line.from + start, line.from + end];
        if ([anchor, head].some((at) => from <= at && at <= to)) this.#opened.add(from);
        if (this.#opened.has(from) || from < (found.at(-1)?.to ?? 0) || this.#hidesMark(from, to)) continue;
        const widget = new Dots(line.text.slice(start, Math.min(end, start + MOST_PREVIEWED)));
        found.push(Decoration.replace({ widget }).range(from, to));
      }
    }
    return found;
  }

  #hidesMark(from: number, to: number): boolean {
    let hides = false;
    this.view.state.field(marks, false)?.between(from, to, (start) => {
      hides ||= start >= from;
    });
    return hides;
  }
}

export const foldingLongParts: Extension = [folds, ViewPlugin.fromClass(Folder)];
