import { expect, Playground, program, test } from "./playground.js";

test("the draft survives a reload, an example and a link", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(program("mine"));
  await page.keyboard.type("// last words");
  await page.reload();
  await expect(lab.input).toContainText("last words");

  await lab.choose("Examples", "The generic form");
  await expect(lab.input).toContainText("increment");
  await page.goBack();
  await expect(lab.input).toContainText("@mine");

  await lab.openText(program("theirs"));
  await expect(lab.input).toContainText("@theirs");
  await lab.open();
  await expect(lab.input).toContainText("@mine");

  await lab.openText(program("theirs"));
  await expect(lab.input).toContainText("@theirs");
  await lab.paste(program("theirs_edited"));
  await page.reload();
  await expect(lab.input).toContainText("@theirs_edited");
  await lab.choose("Drafts", "@mine");
  await expect(lab.input).toContainText("last words");
});

test("two tabs never write over each other", async ({ lab, context, address }) => {
  await lab.open();
  await lab.paste(program("first"));
  const other = await new Playground(await context.newPage(), address).open();
  await expect(other.input).toContainText("@first");
  await other.paste(program("second"));
  await other.choose("Drafts", "@first");
  await other.paste(program("third"));
  await other.button("Drafts").click();

  await lab.button("Drafts").click();
  await expect(lab.page.locator(".draft")).toHaveCount(3);
  await lab.page.reload();
  await expect(lab.input).toContainText("@first");
});

test("a draft is deleted only on a second click", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(program("mine"));
  await lab.choose("Examples", "The generic form");
  await lab.choose("Drafts", "Delete this draft");
  await expect(page.locator(".draft")).toHaveCount(1);
  await lab.button("Delete?").click();
  await expect(page.locator(".draft")).toHaveCount(0);
});

const STORAGE_FAULTS = {
  "blocks storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  "storage is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [words, breakStorage] of Object.entries(STORAGE_FAULTS)) {
  test(`the page says "${words}", and keeps the text while it lives`, async ({ lab, page }) => {
    await page.addInitScript(breakStorage);
    await lab.open();
    await lab.paste(program("mine"));
    await expect(lab.alert).toContainText(words);
    await lab.choose("Examples", "The generic form");
    await lab.choose("Drafts", "@mine");
    await expect(lab.result).toContainText("@mine");
  });
}

test("the last keys are saved though the page is too busy to handle them", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(program("mine"));
  await expect(lab.result).toContainText("@mine");
  // Every render now seems slow, so the rest of the work waits for a timer that never fires.
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => {
      now += 100;
      return now;
    };
    window.setTimeout = () => 0;
  });
  await page.keyboard.type("// last words");
  await page.reload();
  await expect(lab.input).toContainText("last words");
});
