// Shows problems in the text: a mark on each span, and its message under the line.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

// These mirror `web/model/src/problems.rs`.
interface Span {
  field: "Source" | "Pipeline";
  from: number;
  to: number;
}

interface Note {
  message: string;
  span?: Span;
}

export interface Problem extends Note {
  severity: "error" | "warning" | "remark";
  help?: string;
  notes: Note[];
}

class Label extends WidgetType {
  constructor(
    readonly className: string,
    readonly message = "",
    readonly help = "",
  ) {
    super();
  }

  override eq(other: Label): boolean {
    return other.className === this.className && other.message === this.message && other.help === this.help;
  }

  toDOM(): HTMLElement {
    const label = document.createElement(this.message ? "div" : "span");
    label.className = this.className;
    if (this.message) label.append(element("p", this.message));
    // The help has code between backticks.
    const parts = this.help.split("`").map((part, index) => (index % 2 ? element("code", part) : part));
    if (this.help) label.append(element("p", ...parts));
    return label;
  }
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function decorate(text: Text, { message, span }: Note, tone: string, help?: string): Range<Decoration>[] {
  if (span?.field !== "Source") return [];
  const mark =
    span.from < span.to
      ? Decoration.mark({ class: `mark ${tone}` })
      : Decoration.widget({ widget: new Label(`mark gap ${tone}`), side: 1 });
  const label = Decoration.widget({ widget: new Label(`mark-label ${tone}`, message, help), block: true, side: 1 });
  return [mark.range(span.from, span.to), label.range(text.lineAt(span.from).to)];
}

function decorateProblem(text: Text, problem: Problem): Range<Decoration>[] {
  const notesElsewhere = problem.notes.filter((note) => note.span?.from !== problem.span?.from);
  return [
    ...decorate(text, problem, problem.severity, problem.help),
    ...notesElsewhere.flatMap((note) => decorate(text, note, "related")),
  ];
}

export const setProblems = StateEffect.define<Problem[]>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const problems = transaction.effects.find((effect) => effect.is(setProblems))?.value;
    if (!problems) return decorations.map(transaction.changes);
    const ranges = problems.flatMap((problem) => decorateProblem(transaction.newDoc, problem));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
