// A list of the functions and other symbols, which typing narrows.
import type { EditorView } from "@codemirror/view";
import { element, notify } from "../dom";
import type { OutlineItem } from "../generated/protocol";
import { demand } from "./core";
import { goTo } from "./names";

const MOST_LISTED = 300;

export async function outline(view: EditorView): Promise<void> {
  const items = (await demand(view, "structure", {}))?.outline;
  if (items?.length === 0) notify(view, "This text defines no function or other symbol.");
  if (!items?.length) return;
  const input = element("input.field") as HTMLInputElement;
  const list = Object.assign(element("div"), { role: "listbox", id: "outline", ariaLabel: "Outline", tabIndex: -1 });
  const more = element("p");
  const panel = element("div.outline", input, list, more);
  let [shown, current] = [items, 0];

  const row = (item: OutlineItem, index: number): HTMLElement => {
    const made = element("div.menu-item", element("span.token-symbol", item.name), element("code", item.detail));
    made.style.paddingLeft = `${10 + 14 * item.depth}px`;
    made.addEventListener("click", () => goTo(view, item.place));
    return Object.assign(made, { role: "option", id: `outline-${index}` });
  };
  const choose = (index: number): void => {
    list.children[current]?.removeAttribute("aria-selected");
    current = (index + shown.length) % shown.length;
    list.children[current]?.setAttribute("aria-selected", "true");
    list.children[current]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", `outline-${current}`);
  };
  const narrow = (): void => {
    const typed = input.value.trim().toLowerCase();
    const matching = items.filter(({ name }) => name.toLowerCase().includes(typed));
    shown = matching.slice(0, MOST_LISTED);
    list.replaceChildren(...shown.map(row));
    const rest = matching.length - shown.length;
    more.textContent = rest ? `${rest} more. Type to narrow the list.` : shown.length ? "" : "No name matches.";
    choose(0);
  };

  Object.assign(input, {
    role: "combobox",
    ariaExpanded: "true",
    ariaLabel: "Go to a function",
    placeholder: "Go to a function",
  });
  Object.assign(input, { spellcheck: false, autocapitalize: "off" }).setAttribute("aria-controls", list.id);
  input.addEventListener("input", narrow);
  input.addEventListener("keydown", (event) => {
    const item = shown[current];
    if (event.key === "ArrowDown" || event.key === "ArrowUp") choose(current + (event.key === "ArrowDown" ? 1 : -1));
    else if (event.key === "Enter" && item) goTo(view, item.place);
    else if (event.key === "Escape") view.focus();
    else return;
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("blur", () => setTimeout(() => panel.remove()));
  view.dom.append(panel);
  narrow();
  choose(
    Math.max(
      0,
      shown.findLastIndex(({ place }) => place.start <= view.state.selection.main.from),
    ),
  );
  input.focus();
}
