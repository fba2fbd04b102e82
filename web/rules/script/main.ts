// What a static page gains from a script: the chosen theme, coloured code, and the search of the index.
import { coloured } from "../../editor/tokens";
import { type Match, type Rule, Search } from "./search";

function restoreTheme(): void {
  try {
    const theme = localStorage.getItem("irlab.theme");
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Storage is blocked, so no theme was chosen.
  }
}

function colour(node: ChildNode): void {
  if (!(node instanceof Text)) {
    [...node.childNodes].forEach(colour);
    return;
  }
  node.replaceWith(...coloured(node.data));
}

interface Entry extends Rule {
  item: HTMLElement;
}

function readEntry(item: HTMLElement): Entry {
  const list = (text: string | undefined, separator: string): string[] => (text ? text.split(separator) : []);
  const title = item.querySelector("span")?.textContent ?? "";
  const { id = "", ops, messages } = item.dataset;
  return { item, id, title, ops: list(ops, " "), messages: list(messages, "\n") };
}

function showMatch({ rule, message }: Match<Entry>): Node {
  const item = rule.item.cloneNode(true) as HTMLElement;
  if (message) item.firstElementChild?.append(Object.assign(document.createElement("samp"), { textContent: message }));
  return item;
}

function startSearch(box: HTMLElement, all: HTMLElement): void {
  const [input, status, results] = [box.querySelector("input"), box.querySelector("p"), box.querySelector("ol")];
  if (!input || !status || !results) return;
  const search = new Search([...all.querySelectorAll("li")].map(readEntry));
  const { noun } = box.dataset;
  const update = (): void => {
    const matches = search.find(input.value);
    all.hidden = input.value.trim() !== "";
    results.replaceChildren(...matches.map(showMatch));
    const found = matches.length === 1 ? `1 ${noun} matches.` : `${matches.length} ${noun}s match, the best first.`;
    const nothing = `No ${noun} matches. Try fewer words, or paste the IR into the playground.`;
    status.textContent = all.hidden ? (matches.length ? found : nothing) : "";
  };
  const readAddress = (): void => {
    input.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
    update();
  };
  input.addEventListener("input", update);
  // So that Back returns to the results.
  results.addEventListener("click", () =>
    history.replaceState(null, "", `#${new URLSearchParams({ q: input.value })}`),
  );
  input.addEventListener("keydown", ({ key }) => key === "Enter" && results.querySelector("a")?.click());
  // A text field would join the lines. Only the first error's own line matters, not the code quoted under it.
  input.addEventListener("paste", (event) => {
    const lines = event.clipboardData?.getData("text").split(/\r?\n/) ?? [];
    const line = lines.find((each) => each.includes("error: "));
    if (!line) return;
    event.preventDefault();
    input.value = line;
    update();
  });
  addEventListener("hashchange", readAddress);
  box.hidden = false;
  readAddress();
  if (!location.hash) input.focus();
}

restoreTheme();
document.querySelectorAll("pre .line").forEach(colour);
const [box, all] = [document.querySelector("search"), document.getElementById("searched")];
if (box && all) startSearch(box, all);
