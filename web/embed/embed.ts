// Turns the marked code blocks of another site into playgrounds. `docs/embedding.md` is its manual.

import { isGutter, textOf } from "./code";

type Options = Record<string, string | undefined>;

const script = document.currentScript as HTMLScriptElement;
const MARKS = '[data-irlab], .irlab, .language-irlab, [class*=",irlab"], [data-language="irlab"], [lang="irlab"]';
const marked = script.dataset.selector ? `${MARKS}, ${script.dataset.selector}` : MARKS;
const OPTIONS_LINE = /^\s*\/\/ irlab\b(?![-.])(.*)\n?/;
const LINK_PARTS = ["passes", "generic", "diff", "step", "rewrite", "edition"];
const SWITCHES = ["generic", "diff"];

const seen = new WeakSet<Element>();
const waiting = new WeakMap<Element, HTMLIFrameElement>();

/** Until a block is nearly in view it stays as it is, and nothing of irlab is fetched. */
const viewport = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      viewport.unobserve(target);
      target.replaceWith(waiting.get(target) ?? target);
    }
  },
  { rootMargin: "200px" },
);

/** Such as `passes="canonicalize,cse" height=400 diff`. */
function readOptions(line: string): Options {
  const pairs = [...line.matchAll(/([a-z]+)(?:=(?:"([^"]*)"|(\S*)))?/g)];
  return Object.fromEntries(pairs.map(([, name, quoted, bare]) => [name, quoted ?? bare ?? ""]));
}

function playground(source: string, options: Options): HTMLIFrameElement {
  const isOn = (name: string) => ![undefined, "0", "false"].includes(options[name]);
  const definitions = options.dialect && document.getElementById(options.dialect);
  const parts = [["ir", source], ...(definitions ? [["dialect", textOf(definitions)]] : [])];
  for (const name of LINK_PARTS) {
    const value = SWITCHES.includes(name) ? isOn(name) && "1" : options[name];
    if (value) parts.push([name, value]);
  }
  const address = new URL("./", script.src);
  const theme = ["light", "dark"].find((name) => name === options.theme);
  address.search = ["embed", isOn("present") && "present", theme && `theme=${theme}`].filter(Boolean).join("&");
  address.hash = parts.map((part) => part.map(encodeURIComponent).join("=")).join("&");

  const scale = isOn("present") ? 1.5 : 1;
  const height = Number(options.height) || scale * Math.min(640, Math.max(300, 200 + 21 * source.split("\n").length));
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: address.href, title: options.title ?? "MLIR playground", allow: "clipboard-write" });
  frame.className = "irlab-embed";
  frame.style.cssText = `display: block; box-sizing: border-box; width: 100%; max-width: 100%; height: ${height}px;
    margin: 1em 0; border: 1px solid #8886; border-radius: 8px`;
  return frame;
}

function findBlocks(): void {
  for (const block of document.querySelectorAll("pre")) {
    if (seen.has(block) || isGutter(block)) continue;
    seen.add(block);
    const [text, code] = [textOf(block), block.querySelector("code")];
    const line = OPTIONS_LINE.exec(text);
    const mark = (code ?? block).closest<HTMLElement>(marked);
    if (!line && !mark) continue;
    const options = {
      ...script.dataset,
      ...mark?.dataset,
      ...block.dataset,
      ...code?.dataset,
      ...readOptions(line?.[1] ?? ""),
    };
    waiting.set(block, playground(text.slice(line?.[0].length).replace(/^\n+/, ""), options));
    viewport.observe(block);
  }
}

function start(): void {
  findBlocks();
  // Slide decks and single-page sites make their blocks later.
  new MutationObserver(findBlocks).observe(document.body, { childList: true, subtree: true });
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
