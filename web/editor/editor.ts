// The face of CodeMirror that the app sees. `web/app/src/editor.rs` has the bindings, and says what each method does.
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type ChangeDesc, type ChangeSpec, Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { element, notify } from "./dom";
import { definitionHighlighting, highlighting } from "./highlighting";
import { pointing, tintLines, tints } from "./lines";
import { type Expectation, marks, type Problem, setFindings } from "./marks";
import type { Canvas, GraphChoice } from "./navigation/graph";
import "./rule-prose";

export { copyText } from "./clipboard";

// Handing over a text longer than this takes a noticeable time, so it waits for a pause in the typing.
const LARGE_TEXT_LENGTH = 300_000;
const PAUSE_MS = 350;
// Deleting less than this is a correction, even if it is most of the text.
const LEAST_REPLACED_LENGTH = 10;

// All that needs the core's analysis is fetched after the first result.
const loadNavigation = () => import("./navigation/navigation");
const NOT_LOADED = "This part of irlab could not be loaded. Check your connection, and reload the page.";
const navigationSlot = new Compartment();

interface Edit {
  text: string;
  replaces: boolean;
}

export class Editor {
  readonly dom: HTMLElement;
  onPoint: ((line: number) => void) | undefined;
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #navigation: Extension | undefined;
  readonly #hint: Extension[] = [placeholder("Paste MLIR here, or drop a file.")];
  readonly #colours: Extension[] = [highlighting];
  #shown = "";
  #edited = false;
  /** The texts that the app has yet to take, before the present one. */
  #earlier: Edit[] = [];
  /** The present text took the place of most of the one before it. */
  #replaces = false;
  #pause: number | undefined;

  constructor(label: string, onEdit?: () => void, onCursor?: () => void) {
    this.#extensions = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      lineNumbers(),
      highlightSpecialChars(),
      bracketMatching(),
      this.#colours,
      tints,
      pointing((line) => this.onPoint?.(line)),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      onEdit
        ? this.#editing(onEdit, onCursor)
        : [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: "none" })],
    ];
    this.#view = new EditorView({ state: this.#state("") });
    this.dom = this.#view.dom;
  }

  #state(doc: string): EditorState {
    return EditorState.create({ doc, extensions: [this.#extensions, navigationSlot.of(this.#navigation ?? [])] });
  }

  #editing(onEdit: () => void, onCursor?: () => void): Extension {
    return [
      history(),
      highlightActiveLine(),
      this.#hint,
      marks,
      EditorState.languageData.of(() => [{ commentTokens: { line: "//" } }]),
      EditorView.updateListener.of((update) => {
        if (!this.#edited && update.transactions.some((each) => each.isUserEvent("select"))) onCursor?.();
        if (!update.docChanged) return;
        if (replacesMost(update.changes)) {
          if (this.#edited) this.#earlier.push({ text: update.startState.doc.toString(), replaces: this.#replaces });
          this.#replaces = true;
        }
        this.#edited = true;
        clearTimeout(this.#pause);
        if (update.startState.doc.length > LARGE_TEXT_LENGTH) this.#pause = setTimeout(onEdit, PAUSE_MS);
        else onEdit();
      }),
    ];
  }

  open(text: string): void {
    this.#shown = text;
    [this.#edited, this.#earlier, this.#replaces] = [false, [], false];
    this.#view.setState(this.#state(text));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  show(text: string): void {
    this.#view.dispatch({ changes: difference(this.#shown, text) });
    this.#shown = text;
  }

  text(): string {
    return this.#view.state.doc.toString();
  }

  takeEdits(): Edit[] {
    if (!this.#edited) return [];
    const edits = [...this.#earlier, { text: this.text(), replaces: this.#replaces }];
    [this.#edited, this.#earlier, this.#replaces] = [false, [], false];
    return edits;
  }

  mark(problems: Problem[], expectations: Expectation[], unchecked: Uint32Array): void {
    // After an edit that the app has not seen, the spans are of another text. New ones will follow.
    if (!this.#edited) this.#view.dispatch({ effects: setFindings.of({ problems, expectations, unchecked }) });
  }

  select(from: number, to: number): void {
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

  cursor(): Uint32Array {
    const at = this.#view.state.selection.main.from;
    const line = this.#view.state.doc.lineAt(at);
    return Uint32Array.of(line.from, at, line.to);
  }

  change(specs: ChangeSpec): void {
    const changes = this.#view.state.changes(specs);
    let anchor: number | undefined;
    changes.iterChangedRanges((_from, _to, _newFrom, newTo) => {
      anchor ??= newTo;
    });
    const selection = { anchor: anchor ?? 0 };
    this.#view.dispatch({ changes, selection, scrollIntoView: true, annotations: isolateHistory.of("full") });
  }

  replace(text: string): void {
    this.change({ from: 0, to: this.#view.state.doc.length, insert: text });
    this.select(0, 0);
  }

  useDefinitions(): void {
    this.#hint[0] = placeholder("Define your own ops here, starting with: dialect toy");
    this.#colours[0] = definitionHighlighting;
    // The core's analysis is of IR, so this editor gets only the search.
    const addSearch = (): unknown => loadNavigation().then(({ finding }) => this.#addNavigation(finding), console.warn);
    this.dom.addEventListener("focusin", addSearch, { once: true });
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

  navigate(dialect: string, edition?: string): void {
    // Without a connection the editor still edits.
    this.#withNavigation().then(({ configure }) => configure(this.#view.state, { dialect, edition }), console.warn);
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
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  let end = 0;
  while (
    end < shorter - start &&
    before.charCodeAt(before.length - end - 1) === after.charCodeAt(after.length - end - 1)
  )
    end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
