import { readFileSync } from "node:fs";
import { expect, program, test } from "./playground.js";

const SOURCE = `func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %one = arith.muli %same, %x : i32
  %two = arith.muli %x, %x : i32
  %sum = arith.addi %one, %two : i32
  %less = arith.subi %sum, %x : i32
  "my.log"(%less) : (i32) -> ()
  return %less : i32
}`;

const rewrites = (lab) => lab.page.getByRole("group", { name: "Rewrites" });
const story = (lab) => lab.page.locator(".story p:visible");
const line = (pane, text) => pane.locator(".cm-line", { hasText: text });

test("the timeline counts each step, and shows its IR or its diff", async ({ lab, page }) => {
  await lab.openText(SOURCE, "canonicalize,cse,symbol-dce");
  await expect(lab.steps).toHaveText(["Start", "1 canonicalize −2", "2 cse −1", "3 symbol-dce no change", "Result"]);
  await lab.steps.nth(1).press("Enter");
  await expect(line(lab.result, "arith.muli")).toHaveCount(2);
  await expect(lab.result).not.toContainText("arith.constant");

  await lab.steps.nth(2).click();
  await page.getByLabel("Diff").check();
  await expect(lab.result.locator(".line-added")).toHaveText([/^\+ +%1 = arith.addi %0, %0/]);
  await expect(lab.result.locator(".line-removed")).toHaveText([/arith.muli/, /arith.addi/]);

  await lab.paste(SOURCE.replace("%two = arith.muli", "%two = arith.divsi").replace("%x, %x", "%zero, %x"));
  await expect(lab.steps.nth(2)).toHaveText("2 cse no change");
  await expect(lab.result.locator(".line-added")).toHaveCount(0);
});

test("the focus stays put when the steps come and go", async ({ lab, page }) => {
  await lab.openText(SOURCE);
  await lab.typePasses("cse");
  await expect(lab.steps).toHaveCount(3);
  await expect(lab.pipeline).toBeFocused();
  await lab.choose("Options of cse", "Switch off");
  await expect(lab.steps.nth(1)).toHaveText("cse off");
  await page.keyboard.press("Enter");
  await lab.button("Switch on").click();
  await expect(lab.pipeline).toHaveValue("cse");
});

test("a pass that changed nothing says why", async ({ lab }) => {
  await lab.openText(program("f"), "loop-invariant-code-motion");
  await lab.steps.nth(1).click();
  await expect(lab.result).toContainText("loop-invariant-code-motion changed nothing. There is no loop.");
});

test("a share link keeps the Start step, and the function that is run", async ({ lab, page }) => {
  await lab.openText(SOURCE.replace(/.*my.log.*\n/, ""), "canonicalize");
  await lab.steps.first().click();
  await lab.button("Run a function").click();
  await page.getByRole("textbox", { name: "%x: i32" }).fill("5");
  const link = await lab.share();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(lab.steps.first()).toHaveAttribute("aria-current", "step");
  await expect(lab.result).toContainText("arith.constant 0");
  await expect(page.getByRole("textbox", { name: "%x: i32" })).toHaveValue("5");
  await expect(page.locator(".execution samp")).toHaveText(["45", "45"]);
});

test("a pass can be stepped through, forwards and back", async ({ lab, page }) => {
  await lab.openText(SOURCE, "canonicalize");
  await lab.steps.filter({ hasText: "canonicalize" }).click();
  await expect(rewrites(lab)).toContainText("2 rewrites");
  await lab.button("Next rewrite").press("Enter");
  await expect(rewrites(lab)).toContainText("x + 0 is x");
  await expect(rewrites(lab)).toContainText("arith.addi %arg0, %c0_i32");
  await expect(lab.input.locator(".line-rewritten")).toHaveText([/%same = /]);
  await expect(lab.result).toContainText("arith.constant 0");

  await page.keyboard.press("Enter");
  await expect(rewrites(lab)).toContainText("nothing uses it");
  await expect(line(lab.result, "arith.constant")).toHaveCount(0);

  await page.getByRole("slider", { name: "Rewrite" }).press("ArrowLeft");
  await expect(rewrites(lab)).toContainText("1 of 2");
  await expect(line(lab.result, "arith.constant")).toHaveCount(1);
});

test("ops are linked in both directions, by mouse and by cursor", async ({ lab, page }) => {
  await lab.openText(SOURCE, "canonicalize,cse");
  await line(lab.input, "%two = ").hover();
  await expect(lab.result.locator(".line-linked")).toHaveText([/%0 = arith.muli/]);
  await expect(story(lab)).toContainText("Step 2, cse, removed this arith.muli");

  await line(lab.result, "arith.muli").hover();
  await expect(lab.input.locator(".line-linked")).toHaveText([/%one = /, /%two = /]);
  // By now a hover card may lie over the next line.
  await page.mouse.move(0, 0);
  await line(lab.result, "my.log").hover();
  await expect(story(lab)).toContainText("it stays: it has unknown effects");
  await page.mouse.move(0, 0);
  await expect(page.locator(".line-linked")).toHaveCount(0);

  await lab.input.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(story(lab)).toContainText("Step 1, canonicalize, removed this arith.addi: x + 0 is x");
  await expect(lab.result.locator(".line-linked")).toHaveCount(0);
});

test("a share link keeps the step, the rewrite and the diff", async ({ lab, page }) => {
  await lab.openText(SOURCE, "cse,canonicalize");
  await lab.steps.filter({ hasText: "canonicalize" }).click();
  await lab.button("Next rewrite").click();
  await page.getByLabel("Diff").check();
  const link = await lab.share();
  await page.goto("about:blank");
  await lab.open(link.slice(link.indexOf("#")));
  await expect(lab.steps.nth(2)).toHaveAttribute("aria-current", "step");
  await expect(page.getByLabel("Diff")).toBeChecked();
  await expect(page.getByRole("slider", { name: "Rewrite" })).toHaveValue("1");
  await expect(lab.result.locator(".line-removed").first()).toContainText("arith.addi %arg0, %c0_i32");

  await lab.open(`#ir=${encodeURIComponent(program("far"))}&passes=cse&step=7&rewrite=9`);
  await expect(lab.result).toContainText("@far");
  await expect(lab.steps.last()).toHaveAttribute("aria-current", "step");
});

test("an error names its step, and the steps before it can be seen", async ({ lab }) => {
  await lab.openText(SOURCE, "canonicalize,func.func(symbol-dce),cse");
  await expect(lab.explanation).toContainText("step 2 of the pipeline, symbol-dce");
  await expect(lab.steps).toHaveText(["Start", /canonicalize/, /failed/, /not run/, "Result"]);
  await lab.steps.nth(1).click();
  await expect(lab.result).toContainText("arith.subi");
});

test("a pass is marked if it would help, and has a switch, options and an example", async ({ lab, page }) => {
  await lab.openText(SOURCE, "canonicalize");
  await page.getByRole("combobox", { name: "Add a pass" }).click();
  const marked = page.getByRole("option").filter({ hasText: "changes this IR" });
  await expect(marked.first()).toContainText("cse");
  await marked.first().click();

  await lab.choose("Options of canonicalize", "Switch off");
  await expect(lab.steps).toHaveText(["Start", "canonicalize off", "1 cse no change", "Result"]);
  await lab.button("Options of canonicalize").click();
  await page.getByLabel("top-down").selectOption("false");
  await page.getByLabel("max-iterations").fill("3");
  await line(lab.input, "arith.subi").hover();
  await expect(story(lab)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(lab.pipeline).toHaveValue("!canonicalize{top-down=false max-iterations=3},cse");
  await lab.button("Open its example").click();
  await expect(lab.pipeline).toHaveValue("canonicalize");
  await expect(lab.input).not.toContainText("my.log");
});

test("a run is exported as a lit test and as Markdown", async ({ lab, page }) => {
  await lab.openText(program("f"), "cse");
  await lab.choose("Export", "Copy as a lit test");
  await expect(page.getByText("Copied the lit test")).toBeVisible();
  expect(await lab.clipboard()).toMatch(/^\/\/ RUN: irlab-opt %s .*cse.* \| FileCheck %s\n.*CHECK-NEXT: +return/s);
  await lab.choose("Export", "Copy as Markdown");
  await expect(page.getByText("Copied the report")).toBeVisible();
  expect(await lab.clipboard()).toContain(`\`\`\`mlir\n${program("f")}\`\`\``);
});

test("an option is set by a click outside its card, and an emptied one is back at its default", async ({
  lab,
  page,
}) => {
  await lab.openText(SOURCE, "canonicalize");
  await lab.button("Options of canonicalize").click();
  await page.getByLabel("max-iterations").selectText();
  await page.keyboard.type("4");
  await page.getByRole("heading", { name: "irlab" }).click();
  await expect(lab.pipeline).toHaveValue("canonicalize{max-iterations=4}");

  await lab.button("Options of canonicalize").click();
  await page.getByLabel("max-iterations").selectText();
  await page.keyboard.press("Delete");
  await page.getByRole("heading", { name: "irlab" }).click();
  await expect(lab.pipeline).toHaveValue("canonicalize");
  await expect(lab.problems).toHaveCount(0);
});

test("with Diff on, Download and Copy give the IR", async ({ lab, page }) => {
  const download = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), lab.choose("Export", "Download")]);
    return [file.suggestedFilename(), readFileSync(await file.path(), "utf8").trimEnd()];
  };
  await lab.openText(SOURCE, "canonicalize");
  const plain = await download();
  await page.getByLabel("Diff").check();
  await expect(lab.result.locator(".line-removed").first()).toBeVisible();
  expect(await download()).toEqual(plain);
  await lab.choose("Export", "Copy the result");
  await expect(page.getByText("Copied the result")).toBeVisible();
  expect((await lab.clipboard()).trimEnd()).toBe(plain[1]);
});

test("an export is handed to the clipboard within the click, before the core has made it", async ({ lab, page }) => {
  await lab.openText(program("f"), "cse");
  // As in Safari, the clipboard takes nothing once the core has had time to answer.
  await page.evaluate(() => {
    let isInClick = false;
    const begin = () => {
      isInClick = true;
      setTimeout(() => {
        isInClick = false;
      });
    };
    addEventListener("click", begin, true);
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => post.apply(this, message), 300);
    };
    for (const name of ["write", "writeText"]) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) => (isInClick ? write(data) : Promise.reject());
    }
  });
  await lab.choose("Export", "Copy as a lit test");
  await expect(page.getByText("Copied the lit test")).toBeVisible();
  expect(await lab.clipboard()).toContain("// RUN: irlab-opt");
  await lab.typePasses("sccp");
  expect(await lab.command()).toContain("sccp");
});
