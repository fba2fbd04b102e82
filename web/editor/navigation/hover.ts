// The card about a name, an op or a location.
import type { Extension } from "@codemirror/state";
import { closeHoverTooltips, EditorView, hasHoverTooltips, hoverTooltip } from "@codemirror/view";
import { element, notify, withCode } from "../dom";
import type { FactEntry, Hover } from "../generated/protocol";
import { coloured } from "../tokens";
import { ask, demand } from "./core";
import { goTo } from "./names";
import { openPopup } from "./popup";

/** What the op reference knows of a dialect's ops, and the core does not. */
type Notes = Record<string, { about: string; rules: string[] } | undefined>;

/** So that a slow connection does not hold the card up. */
const NOTES_WAIT_MS = 250;
const notes = new Map<string, Promise<Notes>>();

function notesOf(dialect: string): Promise<Notes> {
  const fetched = async (): Promise<Notes> => (await fetch(`ops/${encodeURIComponent(dialect)}.json`)).json();
  const known = notes.get(dialect) ?? fetched().catch(() => ({}));
  notes.set(dialect, known);
  return Promise.race([known, new Promise<Notes>((resolve) => setTimeout(resolve, NOTES_WAIT_MS, {}))]);
}

function link(href: string, text: string): HTMLElement {
  return Object.assign(element("a", text), { href, target: "_blank" });
}

function entry(view: EditorView, { code, words, place }: FactEntry): HTMLElement {
  const parts = [...(code ? [element("code", ...coloured(code))] : []), code && words ? ` ${words}` : words];
  if (!place) return element("dd", ...parts);
  const button = element("button", element("small", `${view.state.doc.lineAt(place.start).number} `), ...parts);
  button.addEventListener("click", () => {
    view.dispatch({ effects: closeHoverTooltips });
    goTo(view, place);
  });
  return element("dd", button);
}

async function card(view: EditorView, { title, facts, rules, op }: Hover): Promise<HTMLElement> {
  const rows = facts.flatMap(({ label, entries }) => [
    element("dt", label),
    ...entries.map((each) => entry(view, each)),
  ]);
  const dialect = op?.split(".")[0] ?? "";
  const known = op ? (await notesOf(dialect))[op] : undefined;
  const ruleLinks = [...new Set([...(known?.rules ?? []), ...rules])].map((id) => link(`rules/${id}.html`, id));
  if (ruleLinks.length) rows.push(element("dt", "Rules"), element("dd.rules", ...ruleLinks));
  const reference = known ? [link(`ops/${dialect}.html#${op}`, "Reference")] : [];
  const about = known?.about ? [element("p", ...withCode(known.about))] : [];
  const heading = element("header", element("code", ...coloured(title)), ...reference);
  return element("div.hover-card", heading, ...about, element("dl.facts", ...rows));
}

/** The editor that the mouse has last moved in, until the user does something else. An answer may come later than that. */
let pointedAt: EditorView | undefined;
const stopPointing = (): void => {
  pointedAt = undefined;
};

export const hover: Extension = [
  hoverTooltip(
    async (view, pos, side) => {
      const found = pointedAt === view && (await ask(view, "hover", { at: Math.max(0, side < 0 ? pos - 1 : pos) }));
      if (!found) return null;
      const dom = Object.assign(await card(view, found), { role: "tooltip" });
      return pointedAt === view ? { pos: found.place.start, end: found.place.end, create: () => ({ dom }) } : null;
    },
    { hideOnChange: true, hoverTime: 400 },
  ),
  EditorView.domEventObservers({
    pointermove({ buttons, pointerType }, view) {
      pointedAt = buttons === 0 && pointerType === "mouse" ? view : undefined;
    },
    pointerdown: stopPointing,
    pointerleave: stopPointing,
    keydown({ key }, view) {
      stopPointing();
      if (key === "Escape" && hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
    },
  }),
];

export async function describe(view: EditorView): Promise<void> {
  const { doc, selection } = view.state;
  const found = await demand(view, "hover", { at: selection.main.from });
  if (found === null) notify(view, "Put the cursor on a name, an op or a location first.");
  const dom = found && (await card(view, found));
  if (dom && view.state.doc === doc) openPopup(view, found.place.start, "Description", dom);
}
