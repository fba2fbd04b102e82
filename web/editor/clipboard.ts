/** Safari allows copying only within a click, so a text that comes later is handed over as a promise. */
export async function copyText(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string" || typeof ClipboardItem === "undefined") {
    return navigator.clipboard.writeText(typeof text === "string" ? text : await text);
  }
  const blob = text.then((known) => new Blob([known], { type: "text/plain" }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
}
