// Builds elements. A string always becomes text, never markup.
import type { EditorView } from "@codemirror/view";

const NOTICE_MS = 5_000;

/** `selector` is a tag with any classes, as in `p.note`. */
export function element(selector: string, ...children: (Node | string)[]): HTMLElement {
  const [tag = "", ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  made.append(...children);
  return made;
}

/** The core's sentences have code between backticks. */
export function withCode(prose: string): (Node | string)[] {
  return prose.split("`").map((part, index) => (index % 2 ? element("code", part) : part));
}

/** Says something at the foot of the editor, for a moment. */
export function notify(view: EditorView, prose: string): void {
  const notice = Object.assign(element("p.editor-notice", ...withCode(prose)), { role: "status" });
  view.dom.querySelector(".editor-notice")?.remove();
  view.dom.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
