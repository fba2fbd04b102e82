import { expect, program, test } from "./playground.js";

const MISSPELT = `// 🎉 例 é
func.func @f(%count: i32) -> i32 {
  return {my.note = "🎉"} %cuont : i32
}`;

test("a fix applies in one click, and is one step to undo", async ({ lab, page }) => {
  await lab.openText(MISSPELT);
  await expect(lab.fixes.first().locator("ins")).toHaveText("%count");
  await lab.fixes.first().click();
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await lab.text()).toBe(MISSPELT.replace("%cuont", "%count"));
  await expect(lab.explanation).toBeHidden();

  await lab.button("Undo").click();
  await expect(lab.verdict).toHaveText("1 error");
  expect(await lab.text()).toBe(MISSPELT);

  await expect(lab.fixes.first()).toBeEnabled();
  await lab.fixes.first().press("Enter");
  await expect(lab.button("Undo")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(lab.button("Undo")).toBeHidden();
  expect(await lab.text()).toBe(MISSPELT);
});

test("five slips take five fixes", async ({ lab }) => {
  await lab.open();
  await lab.choose("Examples", "Five slips");
  for (const verdict of ["5 errors", "4 errors", "3 errors", "2 errors", "1 error"]) {
    await expect(lab.verdict).toHaveText(verdict);
    await lab.fixes.first().click();
  }
  await expect(lab.verdict).toHaveText("Valid IR");
});

test("the panel follows the cursor, the list and its own arrows", async ({ lab, page }) => {
  await lab.open();
  await lab.choose("Examples", "Five slips");
  await expect(page.getByText("1 of 5")).toBeVisible();
  await lab.input.locator(".cm-line", { hasText: "arith.adf" }).click();
  await expect(lab.fixes.first()).toContainText("arith.addf");
  await lab.problems.getByRole("button", { name: "expected ','" }).click();
  await expect(page.getByText("3 of 5")).toBeVisible();
  await lab.button("Next problem").press("Enter");
  await expect(lab.fixes.first()).toContainText("@area");
  await expect(lab.button("Next problem")).toBeFocused();
  await expect(lab.problems.nth(3)).toHaveAttribute("aria-current", "true");
});

test("a fix for an earlier text is never applied", async ({ lab, page }) => {
  await lab.openText(MISSPELT);
  await expect(lab.fixes.first()).toBeEnabled();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await lab.input.press("ControlOrMeta+Home");
  await page.keyboard.type("// ");
  await expect(lab.fixes.first()).toBeDisabled();
  await page.clock.resume();
  await lab.fixes.first().click();
  expect(await lab.text()).toBe(`// ${MISSPELT.replace("%cuont", "%count")}`);
});

test("a misspelt pass has a fix too", async ({ lab }) => {
  await lab.openText(program("f"), "cse,canonicalise");
  await lab.button("Change to canonicalize").click();
  await expect(lab.pipeline).toHaveValue("cse,canonicalize");
  await expect(lab.verdict).toHaveText("Valid IR");
  await lab.button("Undo").click();
  await expect(lab.pipeline).toHaveValue("cse,canonicalise");
});

test("a fix that has to choose a signedness is marked as a guess, and a sure one is not", async ({ lab }) => {
  const source = (op) => `func.func @f(%a: i32) -> i32 {\n  %b = ${op} %a, %a : i32\n  return %b : i32\n}`;
  await lab.openText(source("arith.modi"));
  await expect(lab.explanation).toContainText("arith.remsi for signed or arith.remui for unsigned");
  await expect(lab.fixes).toHaveText([/arith\.remsi\s*A guess/, /arith\.remui\s*A guess/]);
  await lab.paste(source("mul"));
  await expect(lab.fixes.first()).toContainText("arith.muli");
  await expect(lab.fixes.first()).not.toContainText("A guess");
});
