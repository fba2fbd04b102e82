// Fills a `<details data-rule>` from the rule's static page when it is first opened, so no prose comes with the app.

async function fill(details: HTMLDetailsElement): Promise<void> {
  const address = `rules/${details.dataset.rule}.html`;
  const body = details.querySelector("div") ?? details.appendChild(document.createElement("div"));
  try {
    const text = await (await fetch(address)).text();
    const why = new DOMParser().parseFromString(text, "text/html").querySelector(".prose");
    if (!why) throw new Error("not a rule's page");
    const more = Object.assign(document.createElement("a"), { href: address, target: "_blank" });
    more.append("Open the rule, with its examples");
    body.replaceChildren(why, more);
  } catch {
    body.replaceChildren("The rule's page could not be loaded. Check your connection, and open this again.");
  }
}

// This event does not bubble.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.matches("[data-rule][open]:not(:has(.prose))")) fill(target);
  },
  { capture: true },
);
