// Shows the core's drawing of an editor's text. The cursor selects a node, and choosing a node moves the cursor.
import type { Extension, Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { element } from "../dom";
import type { Drawing, DrawnNode, GraphKind } from "../generated/protocol";
import { tintLines } from "../lines";
import { ask } from "./core";
import { inPauses } from "./pauses";
import { Viewport } from "./viewport";

export interface GraphChoice {
  kind: GraphKind;
  dominators: boolean;
}

const ZOOM_STEP = 1.25;
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const followers = new Map<EditorView, () => void>();
export const graphLink: Extension = inPauses((view) => followers.get(view)?.(), true);

export class Canvas {
  readonly #caption = Object.assign(element("p.graph-caption"), { ariaLive: "polite" });
  readonly #viewport = new Viewport(Object.assign(element("div.graph-viewport"), { role: "listbox", tabIndex: 0 }));
  #source: { view: EditorView; choice: GraphChoice } | undefined;
  #shown: { drawing: Drawing; view: EditorView; doc: Text; nodes: Element[] } | undefined;
  #selected: number | null = null;
  #requests = 0;

  constructor(dom: HTMLElement) {
    dom.append(this.#viewport.dom, this.#caption);
    this.#viewport.dom.addEventListener("keydown", (event) => this.#key(event));
    this.#viewport.dom.addEventListener("click", ({ target }) => {
      this.#choose(this.#shown?.nodes.findIndex((node) => node.contains(target as Node)) ?? -1);
    });
  }

  follow(view: EditorView | null, choice?: GraphChoice): void {
    const source = view && choice ? { view, choice } : undefined;
    if (source?.view === this.#source?.view && JSON.stringify(choice) === JSON.stringify(this.#source?.choice)) return;
    if (this.#source) tintLines(this.#source.view, "graphed", new Uint32Array(), false);
    this.#source = source;
    followers.clear();
    if (source) followers.set(source.view, () => this.#draw());
    this.#draw();
  }

  async #draw(): Promise<void> {
    const request = ++this.#requests;
    if (!this.#source) {
      this.#shown = undefined;
      return;
    }
    const { view, choice } = this.#source;
    const { doc, selection } = view.state;
    const drawing = await ask(view, "graph", {
      kind: choice.kind,
      dominators: choice.dominators,
      at: selection.main.from,
    });
    if (request !== this.#requests || view.state.doc !== doc) return;
    if (!drawing) {
      this.#shown = undefined;
      this.#viewport.dom.replaceChildren();
      const failed = "irlab's core could not draw this. Move the cursor to try again.";
      this.#caption.textContent = drawing === null ? "There is nothing to draw here." : failed;
      return;
    }
    const old = this.#shown;
    const nodes =
      old?.drawing.svg === drawing.svg ? old.nodes : this.#mount(drawing, old?.view === view ? old.drawing : undefined);
    this.#shown = { drawing, view, doc, nodes };
    this.#select(drawing.selected);
    const part = `: ${drawing.nodes.length} of ${drawing.total.toLocaleString("en")} nodes, around the cursor`;
    const caption = drawing.title + (drawing.total > drawing.nodes.length ? part : "");
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
  }

  /** The selected node stays where it was on the screen, if the old drawing had it too. */
  #mount(drawing: Drawing, old: Drawing | undefined): Element[] {
    const svg = new DOMParser().parseFromString(drawing.svg, "image/svg+xml").documentElement as Element as SVGElement;
    svg.querySelector("title")?.remove();
    const nodes = [...svg.querySelectorAll(".node")];
    const label = ({ lines, dominator }: DrawnNode, index: number): string => {
      const heading = (other: number): string => drawing.nodes[other]?.lines[0] ?? "";
      const targets = drawing.edges.filter(([from]) => from === index).map(([, to]) => heading(to));
      const above = dominator === null ? [] : [`dominated by ${heading(dominator)}`];
      return [...lines, ...(targets.length ? [`leads to ${targets.join(", ")}`] : []), ...above].join("; ");
    };
    drawing.nodes.forEach((node, index) => {
      Object.assign(nodes[index] ?? {}, { role: "option", id: `graph-node-${index}`, ariaLabel: label(node, index) });
    });
    const isSame = old?.title === drawing.title;
    const selected = drawing.nodes[drawing.selected ?? 0];
    const before = isSame ? old.nodes.find(({ place }) => place.start === selected?.place.start) : undefined;
    const spot = before && this.#viewport.onScreen(before);
    this.#viewport.dom.ariaLabel = drawing.title;
    this.#viewport.show(Object.assign(svg, { role: "none" }), drawing.width, drawing.height, isSame);
    if (selected && spot) this.#viewport.place(selected, spot);
    else if (selected && !isSame) this.#viewport.reveal(selected);
    return nodes;
  }

  #select(index: number | null): void {
    if (!this.#shown) return;
    const { drawing, nodes, view } = this.#shown;
    this.#selected = index;
    nodes.forEach((node, each) => {
      node.ariaSelected = String(each === index);
    });
    this.#viewport.dom.querySelectorAll(".edge").forEach((edge, each) => {
      edge.classList.toggle("touching", drawing.edges[each]?.includes(index ?? -1) ?? false);
    });
    this.#viewport.dom.setAttribute("aria-activedescendant", nodes[index ?? -1]?.id ?? "");
    const node = drawing.nodes[index ?? -1];
    if (node) this.#viewport.reveal(node);
    // An editor without the focus shows no cursor.
    const lines = node && !view.hasFocus ? [view.state.doc.lineAt(node.place.start).number] : [];
    tintLines(view, "graphed", Uint32Array.from(lines), true);
  }

  #choose(index: number): void {
    const node = this.#shown?.drawing.nodes[index];
    if (!node || !this.#shown || this.#shown.doc !== this.#shown.view.state.doc) return;
    this.#shown.view.dispatch({ selection: { anchor: node.place.start } });
    this.#select(index);
  }

  /** The nearest node that way. Up and down prefer one that an edge leads to. */
  #neighbour([dx, dy]: [number, number]): number {
    const { nodes = [], edges = [] } = this.#shown?.drawing ?? {};
    const from = nodes[this.#selected ?? -1];
    if (!from) return 0;
    const linked = new Set(edges.filter((ends) => ends.includes(this.#selected ?? -1)).flat());
    const costs = nodes.map(({ x, y }, index) => {
      const [along, across] = [dx * (x - from.x) + dy * (y - from.y), Math.abs(dy * (x - from.x) + dx * (y - from.y))];
      if (along <= 0) return Infinity;
      return dy ? (along + across / 4) * (linked.has(index) ? 1 : 1000) : along + across * 20;
    });
    return Math.min(...costs) < Infinity ? costs.indexOf(Math.min(...costs)) : -1;
  }

  #key(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction) this.#choose(this.#neighbour(direction));
    else if (event.key === "Enter") this.#shown?.view.focus();
    else if (event.key === "+" || event.key === "=") this.zoomIn();
    else if (event.key === "-") this.zoomOut();
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }

  zoomIn(): void {
    this.#viewport.zoom(ZOOM_STEP);
  }

  zoomOut(): void {
    this.#viewport.zoom(1 / ZOOM_STEP);
  }

  fit(): void {
    this.#viewport.fit();
  }

  save(): void {
    if (!this.#shown) return;
    const { svg, title } = this.#shown.drawing;
    const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    Object.assign(element("a"), { href, download: `${title.replace(/\W+/g, "-").toLowerCase()}.svg` }).click();
    // The browser reads the blob some time after the click.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
