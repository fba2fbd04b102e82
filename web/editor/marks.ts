// Shows problems in the text: a mark on each span, and its message under the line.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { element, withCode } from "./dom";

// These mirror `problems.rs` and `expectations.rs` in `web/model/src`.
interface Span {
  field: "Source" | "Pipeline" | "Dialect";
  from: number;
  to: number;
}

interface Note {
  message: string;
  span?: Span;
  is_label?: boolean;
}

export interface Problem extends Note {
  severity: "error" | "warning" | "remark";
  is_expected: boolean;
  help?: string;
  notes: Note[];
}

export interface Expectation {
  at: number;
  met: boolean;
}

class Label extends WidgetType {
  /** `prose` has code between backticks. */
  constructor(
    readonly tag: "div" | "span",
    readonly className: string,
    readonly message = "",
    readonly prose = "",
  ) {
    super();
  }

  override eq(other: Label): boolean {
    return other.className === this.className && other.message === this.message && other.prose === this.prose;
  }

  toDOM(): HTMLElement {
    const label = element(this.tag);
    label.className = this.className;
    if (this.message) label.append(this.tag === "div" ? element("p", this.message) : this.message);
    if (this.prose) label.append(element("p", ...withCode(this.prose)));
    return label;
  }
}

function decorate(text: Text, { message, span, is_label }: Note, tone: string, help?: string): Range<Decoration>[] {
  if (!span) return [];
  const mark =
    span.from < span.to
      ? Decoration.mark({ class: `mark ${tone}` })
      : Decoration.widget({ widget: new Label("span", `mark gap ${tone}`), side: 1 });
  const plain = span.field === "Dialect" ? message.replaceAll("`", "'") : message;
  const widget = new Label("div", `mark-label ${tone}`, is_label ? "" : plain, is_label ? message : help);
  // It goes above the next line. Below its own, CodeMirror drops the line break when one types at that line's end.
  const end = text.lineAt(span.from).to;
  const [at, side] = end < text.length ? [end + 1, -2] : [end, 2];
  return [mark.range(span.from, span.to), Decoration.widget({ widget, block: true, side }).range(at)];
}

/** Several problems can have the same note, and `shown` keeps it to one label. */
function decorateProblem(text: Text, problem: Problem, shown: Set<string>): Range<Decoration>[] {
  const isNew = ({ span, message }: Note) => shown.size < shown.add(`${span?.from} ${message}`).size;
  const notesElsewhere = problem.notes.filter((note) => note.span?.from !== problem.span?.from && isNew(note));
  return [
    ...decorate(text, problem, problem.is_expected ? "valid" : problem.severity, problem.help),
    ...notesElsewhere.flatMap((note) => decorate(text, note, "related")),
  ];
}

function decorateExpectation({ at, met }: Expectation): Range<Decoration> {
  const widget = new Label("span", `expectation ${met ? "valid" : "error"}`, met ? "met" : "missed");
  return Decoration.widget({ widget, side: -1 }).range(at);
}

const notChecked = Decoration.mark({
  class: "not-checked",
  attributes: { title: "Not checked: irlab has no definition for this op, or for its types" },
});

/** `bounds` has a start and an end for each. */
function decorateUnchecked(bounds: Uint32Array): Range<Decoration>[] {
  return [...bounds].flatMap((from, index) => {
    const to = bounds[index + 1] ?? from;
    return index % 2 === 0 && from < to ? [notChecked.range(from, to)] : [];
  });
}

export const setFindings = StateEffect.define<{
  problems: Problem[];
  expectations: Expectation[];
  unchecked: Uint32Array;
}>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const findings = transaction.effects.find((effect) => effect.is(setFindings))?.value;
    if (!findings) return decorations.map(transaction.changes);
    const shownNotes = new Set<string>();
    const ranges = [
      ...findings.problems.flatMap((problem) => decorateProblem(transaction.newDoc, problem, shownNotes)),
      ...findings.expectations.map(decorateExpectation),
      ...decorateUnchecked(findings.unchecked),
    ];
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
