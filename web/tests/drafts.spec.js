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

test("a text that is pasted over, or deleted as a whole, stays under Drafts", async ({ lab, page }) => {
  const titles = page.locator(".draft code");
  await lab.open();
  await lab.paste(program("alpha"));
  await page.keyboard.type("// last words");
  await lab.paste(program("beta"));
  await page.reload();
  await expect(lab.input).toContainText("@beta");

  await lab.input.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(program("gamma"));
  await expect(lab.result).toContainText("@gamma");
  await lab.button("Drafts").click();
  await expect(titles).toHaveText([/@gamma/, /@beta/, /@alpha/]);
  await lab.button("@alpha").click();
  await expect(lab.input).toContainText("last words");

  // An undo goes back to the old draft, and makes no copy of it.
  await lab.paste(program("delta"));
  await expect(lab.result).toContainText("@delta");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(lab.result).toContainText("@alpha");
  await lab.button("Drafts").click();
  await expect(titles).toHaveText([/@alpha/, /@delta/, /@gamma/, /@beta/]);
});

test("a dialect that is pasted over stays under Drafts", async ({ lab, page }) => {
  const definitions = page.getByRole("textbox", { name: "Dialect definitions" });
  await lab.open();
  await page.getByRole("tab", { name: "Dialect" }).click();
  await definitions.fill("dialect earlier");
  await definitions.press("ControlOrMeta+a");
  await page.keyboard.insertText("dialect later");
  await page.reload();
  await lab.button("Drafts").click();
  await page.locator(".draft code").nth(1).click();
  await page.getByRole("tab", { name: "Dialect" }).click();
  await expect(definitions).toHaveText("dialect earlier");
});

test("a draft that another tab deletes stays deleted until this one is edited", async ({ lab, context, address }) => {
  await lab.open();
  await lab.paste(program("doomed"));
  await expect(lab.result).toContainText("@doomed");
  const other = await new Playground(await context.newPage(), address).open();
  await other.choose("Drafts", "Delete this draft");
  await other.button("Delete?").click();

  await lab.flip("Generic form");
  await lab.button("Drafts").click();
  await expect(lab.page.getByText("Whatever you edit is kept here")).toBeVisible();
  await lab.input.press("ControlOrMeta+End");
  await lab.page.keyboard.type("// again");
  await lab.button("Drafts").click();
  await expect(lab.page.locator(".draft")).toHaveText([/@doomed/]);
});

test("the browser is asked to keep its storage once there is a draft", async ({ lab, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await lab.open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await lab.paste(program("one"));
  await lab.paste(program("two"));
  await expect(lab.result).toContainText("@two");
  expect(await page.evaluate(() => window.asked)).toBe(1);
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

test("drafts of one origin differ by their last edit, and a lesson's has its title", async ({ lab, page }) => {
  for (const [fragment, words] of [
    ["", "// one"],
    ["", "// two"],
    ["#lesson=ssa", "// three"],
  ]) {
    await lab.open(fragment);
    if (!fragment) await lab.choose("Examples", "The generic form");
    await expect(lab.input).toContainText(fragment ? "%y" : "increment");
    await lab.input.press("ControlOrMeta+End");
    await page.keyboard.insertText(words);
    await lab.flip("Generic form");
    await lab.button("Run a function").click();
  }
  await lab.button("Drafts").click();
  await expect(page.locator(".draft")).toHaveText([
    /^Lesson: Values are defined once.*three/,
    /edit: \/\/ two/,
    /edit: \/\/ one/,
  ]);
});

test("a large paste survives a reload that follows at once, with its letters of any script", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(`${"// größer 大きい 😀\n".repeat(20_000)}%a = arith.addi %b, %b : i32`);
  await page.reload();
  await expect(lab.problems.first()).toContainText("20001:");
  // The line of the error is brought into view.
  await expect(lab.input.getByText("arith.addi")).toBeInViewport();
});
