// The page as the tests see it: by the names that a user of a screen reader hears.
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.js";

export class Playground {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.input = page.getByRole("textbox", { name: "Input IR" });
    // It is hidden until it is asked for.
    this.pipeline = page.getByRole("textbox", { name: "Pipeline", includeHidden: true });
    this.steps = page.getByRole("list", { name: "Timeline" }).locator(".stop");
    this.result = page.getByRole("region", { name: "Result" });
    this.problems = page.getByRole("list", { name: "Problems" }).getByRole("listitem");
    this.verdict = page.locator(".verdict");
    this.explanation = page.getByRole("region", { name: "Explanation" });
    this.fixes = page.getByRole("group", { name: "Fixes" }).getByRole("button");
    this.alert = page.getByRole("alert");
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  picture(name) {
    return this.page.getByRole("figure", { name });
  }

  async text() {
    return (await this.input.locator(".cm-line").allTextContents()).join("\n");
  }

  async command() {
    await this.choose("Export", "Copy command");
    await expect(this.page.getByText("Copied the command line")).toBeVisible();
    return this.clipboard();
  }

  async open(fragment = "") {
    await this.page.goto(this.address + fragment);
    await expect(this.result).toHaveAttribute("aria-busy", "false");
    return this;
  }

  openText(text, passes = "") {
    return this.open(`#ir=${encodeURIComponent(text)}&passes=${encodeURIComponent(passes)}`);
  }

  async paste(text) {
    await this.input.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async typePasses(text) {
    if (await this.pipeline.isHidden()) await this.button("As text").click();
    await this.pipeline.fill(text);
  }

  /** Flips a switch of the View menu. */
  async flip(name) {
    await this.button(/^View$/).click();
    await this.page.getByRole("checkbox", { name }).click();
    await this.page.keyboard.press("Escape");
  }

  async choose(menu, item) {
    await this.button(menu).click();
    await this.button(item).click();
  }

  async share() {
    await this.button("Share").click();
    await expect(this.page.getByText("Link copied")).toBeVisible();
    return this.clipboard();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  selection() {
    return this.page.evaluate(() => getSelection().toString());
  }
}

export const test = base.extend({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site.address);
      site.close();
    },
    { scope: "worker" },
  ],

  // Every test also checks that the page stays inside its own folder, and logs no error.
  lab: async ({ page, context, address }, use) => {
    const faults = [];
    context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    page.on("pageerror", (error) => error.message.includes("on purpose") || faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    await use(new Playground(page, address));
    expect(faults).toEqual([]);
  },
});

/** Gives a function that tells how many workers the page has started for `runs`, `calls` or `editors`. */
export async function countWorkers(page, lane) {
  await page.addInitScript(() => {
    const names = [];
    const construct = (Real, given) => names.push(given[1]?.name) && new Real(...given);
    Object.assign(window, { Worker: new Proxy(Worker, { construct }), workerNames: names });
  });
  return () => page.evaluate((lane) => window.workerNames.filter((name) => name === lane).length, lane);
}

export function program(name) {
  return `func.func @${name}() {\n  return\n}\n`;
}

export { expect };
