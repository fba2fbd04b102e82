// The face of CodeMirror that the app sees. `web/app/src/editor.rs` has the bindings, and says what each method does.
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import {
  type ChangeDesc,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  type TransactionSpec,
} from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { element, notify } from "./dom";
import type { TextMark } from "./generated/protocol";
import { definitionHighlighting, highlighting } from "./highlighting";
import { pointing, tintLines, tints } from "./lines";
import { foldingLongParts, wrapping } from "./long-lines";
import { marks, setMarks } from "./marks";
import type { Canvas, GraphChoice } from "./navigation/graph";
import "./rule-prose";
import { utf8 } from "./utf8";
import { type HeldValue, setValues, values } from "./values";

export { copyText } from "./clipboard";
export { chosenFiles, droppedFiles } from "./dropping";
export { answer, onQuery } from "./queries";

// Handing over a text longer than this takes a noticeable time, so all but the first key of a burst wait for a pause.
const LARGE_TEXT_LENGTH = 300_000;
const PAUSE_MS = 350;
const MOST_DRAWN_LENGTH = 30_000;
// Deleting less than this is a correction, even if it is most of the text.
const LEAST_REPLACED_LENGTH = 10;

// All that needs the core's analysis is fetched after the first result.
const loadNavigation = () => import("./navigation/navigation");
const NOT_LOADED = "This part of irlab could not be loaded. Check your connection, and reload the page.";
const navigationSlot = new Compartment();
const arrangementSlot = new Compartment();

const PLACEHOLDERS = {
  input: "Paste MLIR here, or drop a file.",
  dialect: "Define your own ops here, starting with: dialect toy",
};

interface Edit {
  text: Uint8Array;
  replaces: boolean;
}

type Kind = "input" | "dialect" | "output";

export class Editor {
  readonly dom: HTMLElement;
  onEdit: (() => void) | undefined;
  onCursor: ((lineStart: number, at: number, lineEnd: number, isByUser: boolean) => void) | undefined;
  onPoint: ((line: number) => void) | undefined;
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #navigation: Extension | undefined;
  #arrangement: Extension = [];
  #shown = "";
  #edited = false;
  /** The texts that the app has yet to take, before the present one. */
  #earlier: Edit[] = [];
  /** The present text took the place of most of the one before it. */
  #replaces = false;
  #pause: number | undefined;
  #lastEditTime = Number.NEGATIVE_INFINITY;

  constructor(kind: Kind, label: string) {
    this.#extensions = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      lineNumbers(),
      highlightSpecialChars(),
      bracketMatching(),
      kind === "dialect" ? definitionHighlighting : highlighting,
      tints,
      pointing((line) => this.onPoint?.(line)),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      kind === "output"
        ? [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: "none" })]
        : this.#editing(PLACEHOLDERS[kind]),
    ];
    this.#view = new EditorView({ state: this.#state("") });
    this.dom = this.#view.dom;
    if (kind === "dialect") {
      // The core's analysis is of IR, so this editor gets only the search.
      const addSearch = (): unknown =>
        loadNavigation().then(({ finding }) => this.#addNavigation(finding), console.warn);
      this.dom.addEventListener("focusin", addSearch, { once: true });
    }
  }

  #state(doc: string): EditorState {
    const slots = [arrangementSlot.of(this.#arrangement), navigationSlot.of(this.#navigation ?? [])];
    return EditorState.create({ doc, extensions: [this.#extensions, slots] });
  }

  #editing(hint: string): Extension {
    return [
      history(),
      highlightActiveLine(),
      placeholder(hint),
      marks,
      values,
      EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) this.#noteEdit(update);
        if (!update.docChanged && !update.selectionSet) return;
        const at = update.state.selection.main.from;
        const { from, to } = update.state.doc.lineAt(at);
        this.onCursor?.(from, at, to, !this.#edited && update.transactions.some((each) => each.isUserEvent("select")));
      }),
    ];
  }

  #noteEdit({ changes, startState }: ViewUpdate): void {
    if (replacesMost(changes)) {
      if (this.#edited) this.#earlier.push({ text: utf8(startState.doc), replaces: this.#replaces });
      this.#replaces = true;
    }
    this.#edited = true;
    clearTimeout(this.#pause);
    const delay = performance.now() - this.#lastEditTime < PAUSE_MS ? PAUSE_MS : 0;
    this.#lastEditTime = performance.now();
    if (startState.doc.length > LARGE_TEXT_LENGTH) this.#pause = setTimeout(() => this.onEdit?.(), delay);
    else this.onEdit?.();
  }

  #forgetEdits(): void {
    [this.#edited, this.#earlier, this.#replaces] = [false, [], false];
  }

  /** CodeMirror draws every line that is inserted while it is hidden, which takes seconds for a large text. */
  #applyChanges(spec: TransactionSpec): void {
    const transaction = this.#view.state.update(spec);
    let inserted = 0;
    transaction.changes.iterChangedRanges((_from, _to, newFrom, newTo) => {
      inserted += newTo - newFrom;
    });
    if (!this.#view.inView && inserted > MOST_DRAWN_LENGTH) this.#view.setState(transaction.state);
    else this.#view.dispatch(transaction);
  }

  open(text: string): void {
    this.#shown = text;
    this.#forgetEdits();
    this.#view.setState(this.#state(text));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  show(text: string): void {
    this.#applyChanges({ changes: difference(this.#shown, text) });
    this.#shown = text;
  }

  takeEdits(): Edit[] {
    if (!this.#edited) return [];
    const edits = [...this.#earlier, { text: utf8(this.#view.state.doc), replaces: this.#replaces }];
    this.#forgetEdits();
    return edits;
  }

  mark(given: TextMark[]): void {
    // After an edit that the app has not seen, the spans are of another text. New ones will follow.
    if (!this.#edited) this.#view.dispatch({ effects: setMarks.of(given) });
  }

  showValues(given: HeldValue[]): void {
    if (!this.#edited) this.#view.dispatch({ effects: setValues.of(given) });
  }

  select(from: number, to: number, takesFocus: boolean): void {
    if (takesFocus) this.focus();
    const end = this.#view.state.doc.length;
    const selection = { anchor: Math.min(from, end), head: Math.min(to, end) };
    this.#view.dispatch({ selection, effects: EditorView.scrollIntoView(selection.anchor, { y: "center" }) });
  }

  focus(): void {
    this.#view.focus();
  }

  hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  tint(kind: string, lines: Uint32Array, reveal: boolean): void {
    tintLines(this.#view, kind, lines, reveal);
  }

  arrange(wraps: boolean, folds: boolean): void {
    this.#arrangement = [wraps ? wrapping : [], folds ? foldingLongParts : []];
    this.#view.dispatch({ effects: arrangementSlot.reconfigure(this.#arrangement) });
  }

  change(specs: ChangeSpec): void {
    const changes = this.#view.state.changes(specs);
    let anchor: number | undefined;
    changes.iterChangedRanges((_from, _to, _newFrom, newTo) => {
      anchor ??= newTo;
    });
    const selection = { anchor: anchor ?? 0 };
    this.#applyChanges({ changes, selection, scrollIntoView: true, annotations: isolateHistory.of("full") });
    this.#forgetEdits();
  }

  replace(text: string): void {
    this.change({ from: 0, to: this.#view.state.doc.length, insert: text });
    this.select(0, 0, false);
  }

  undo(): void {
    undo(this.#view);
  }

  #addNavigation(extension: Extension): void {
    this.#navigation = extension;
    this.#view.dispatch({ effects: navigationSlot.reconfigure(extension) });
  }

  async #withNavigation(): Promise<Awaited<ReturnType<typeof loadNavigation>>> {
    const loaded = await loadNavigation();
    if (!this.#navigation) this.#addNavigation(loaded.navigation(this.#view.state.readOnly));
    return loaded;
  }

  loadNavigation(): void {
    // Without a connection the editor still edits.
    this.#withNavigation().catch(console.warn);
  }

  command(name: string): void {
    this.#withNavigation().then(
      ({ runCommand }) => runCommand(this.#view, name),
      () => notify(this.#view, NOT_LOADED),
    );
  }
}

export class GraphCanvas {
  readonly dom = element("div.graph-canvas");
  #canvas: Promise<Canvas | undefined> | undefined;

  show(editor: Editor, choice?: GraphChoice): void {
    const fail = (): undefined => void this.dom.replaceChildren(element("p.graph-caption", NOT_LOADED));
    if (choice) this.#canvas ??= loadNavigation().then(({ Canvas }) => new Canvas(this.dom), fail);
    this.#canvas?.then((canvas) => canvas?.follow(EditorView.findFromDOM(editor.dom), choice));
  }

  command(name: "zoomIn" | "zoomOut" | "fit" | "save"): void {
    this.#canvas?.then((canvas) => canvas?.[name]());
  }
}

function replacesMost(changes: ChangeDesc): boolean {
  let deleted = 0;
  changes.iterChangedRanges((from, to) => {
    deleted += to - from;
  });
  return deleted >= LEAST_REPLACED_LENGTH && 2 * deleted > changes.length;
}

/** One change that leaves the common start and end alone. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  const start = countEqual(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  const end = countEqual(shorter - start, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** How many of the first `most` letters are equal. Comparing whole stretches is far quicker than comparing each letter. */
function countEqual(most: number, areEqual: (from: number, to: number) => boolean): number {
  let count = 0;
  for (const step of [4096, 64, 1]) {
    while (count + step <= most && areEqual(count, count + step)) count += step;
  }
  return count;
}
