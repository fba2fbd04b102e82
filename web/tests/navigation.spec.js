import { countWorkers, expect, test } from "./playground.js";

const TEXT = `// 🙂 größe
func.func @square(%side: i32) -> i32 {
  %area = arith.muli %side, %side : i32 loc(#call)
  return %area : i32
}
func.func @main(%n: i32) -> i32 {
  %big = call @square(%n) : (i32) -> i32
  return %big : i32
}
#call = loc(callsite("square"("model.py":3:4) at "main"("train.py":9:1)))
`;

async function open(lab, text = TEXT) {
  await lab.openText(text);
  await expect(lab.page.locator(".input .cm-foldGutter [title=Fold]").first()).toBeVisible();
}

const token = (lab, text, nth = 0) => lab.input.getByText(text, { exact: true }).nth(nth);
const activeLine = (lab) => lab.input.locator(".cm-activeLine");

test("hover describes a value, an op and a location", async ({ lab, page }) => {
  await open(lab);
  const card = page.getByRole("tooltip");
  await token(lab, "arith.muli").hover();
  await expect(card).toContainText("Commutative");
  await expect(card).toContainText('"arith.muli"(%side, %side)');
  await expect(card.getByRole("link", { name: "op.operand-type" })).toBeVisible();
  await page.mouse.move(0, 0);
  await token(lab, "#call").hover();
  await expect(card).toContainText("square model.py:3:4main train.py:9:1");
  await page.mouse.move(0, 0);
  await token(lab, "%big", 1).hover();
  await expect(card).toContainText("%big : i32");
  await card.getByRole("button", { name: /call @square/ }).click();
  await expect(activeLine(lab)).toContainText("%big = call");
  await lab.result.getByText("%arg0").first().hover();
  await expect(card).toContainText("%arg0 : i32");
});

test("the keyboard finds uses, definitions and descriptions", async ({ lab, page }) => {
  await open(lab);
  await token(lab, "%side", 1).click();
  await expect(lab.input.locator(".mention")).toHaveText(["%side", "%side", "%side"]);
  await token(lab, "@square", 1).click();
  await page.keyboard.press("F12");
  await expect(activeLine(lab)).toContainText("func.func @square");
  await page.keyboard.press("ControlOrMeta+i");
  await expect(page.getByRole("dialog", { name: "Description" })).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+F12");
  await expect(activeLine(lab)).toContainText("call @square");
  await token(lab, "#call").click({ modifiers: ["ControlOrMeta"] });
  await expect(activeLine(lab)).toContainText("#call = loc");
});

test("rename refuses a clash, and is undone in one step", async ({ lab, page }) => {
  await open(lab);
  await token(lab, "%side", 2).click();
  await page.keyboard.press("F2");
  const name = page.getByRole("textbox", { name: "New name" });
  await name.fill("area");
  await name.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("%area is already taken, on line 3.");
  await name.fill("%edge");
  await name.press("Enter");
  await expect.poll(() => lab.text()).toBe(TEXT.replaceAll("%side", "%edge"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => lab.text()).toBe(TEXT);
});

test("completion writes an op from its snippet, with values and types", async ({ lab, page }) => {
  await open(lab);
  const pick = async (typed, label) => {
    await page.keyboard.type(typed);
    await expect(page.getByRole("option", { selected: true })).toContainText(label);
    // A list that has only just opened ignores keys.
    await page.waitForTimeout(300);
    await page.keyboard.press("Enter");
  };
  await token(lab, "%big").click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await pick("%less = subi", "arith.subi");
  await pick("b", "%big");
  await page.keyboard.press("Tab");
  await page.keyboard.type("n");
  await page.keyboard.press("Tab");
  await pick("i", "i32");
  await expect(activeLine(lab)).toHaveText("  %less = arith.subi %big, %n : i32");
  await expect(lab.verdict).toHaveText("Valid IR");
});

test("the menu formats, folds, lists the functions and searches", async ({ lab, page }) => {
  await open(lab, TEXT.replaceAll("\n  ", "\n").replace(", %side", ",%side"));
  await lab.choose(/^Edit$/, /^Format/);
  await expect.poll(() => lab.text()).toBe(TEXT);
  await lab.choose(/^Edit$/, /^Fold all/);
  await expect(lab.input).not.toContainText("return");
  await lab.choose(/^Edit$/, /^Unfold all/);
  await expect(lab.input).toContainText("return %big");
  await lab.choose(/^Edit$/, /^Go to a function/);
  await expect(page.getByRole("option")).toHaveText([/@square/, /@main\(i32\) -> i32/]);
  await page.keyboard.type("mai");
  await page.keyboard.press("Enter");
  await expect(activeLine(lab)).toContainText("func.func @main");
  await lab.choose(/^Edit$/, /^Find/);
  await page.getByRole("textbox", { name: "Find" }).pressSequentially("%area");
  await expect(lab.input.locator(".cm-searchMatch")).toHaveCount(2);
});

const SABOTEUR = `addEventListener("message", (event) => {
  const text = new TextDecoder().decode(event.data);
  if (name !== "editors" || !/@trap|@hang/.test(text)) return;
  event.stopImmediatePropagation();
  if (text.includes("@trap")) throw new Error("trapped on purpose");
});`;

for (const fault of ["trap", "hang"]) {
  test(`a ${fault} of the editor's worker is survived, without a loop`, async ({ lab, page, context }) => {
    await context.route("**/loader.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: SABOTEUR + (await response.text()) });
    });
    const workers = await countWorkers(page, "editors");
    await page.clock.install();
    await lab.openText(TEXT.replaceAll("@main", `@${fault}`));
    await expect.poll(workers).toBe(1);
    await page.clock.runFor(120_000);
    expect(await workers()).toBeLessThanOrEqual(2);
    await lab.paste(` ${TEXT}`);
    await page.keyboard.press("Shift+Alt+F");
    await expect.poll(() => lab.text()).toBe(TEXT);
  });
}

test("the op reference is searched, and hover links to it", async ({ lab, page, context }) => {
  await open(lab);
  await token(lab, "arith.muli").hover();
  const opening = context.waitForEvent("page");
  await page.getByRole("link", { name: "Reference" }).click();
  const reference = await opening;
  await expect(reference.locator(".op:target")).toContainText("arith.muli %lhs, %rhs");
  await reference.getByRole("link", { name: "All ops" }).click();
  await reference.getByRole("searchbox").fill("dot_general");
  await reference.keyboard.press("Enter");
  await expect(reference.locator(".op:target h2")).toHaveText("stablehlo.dot_general");
  await reference.locator(".op:target").getByRole("link", { name: "op.operand-type" }).click();
  await expect(reference.getByRole("heading", { level: 1 })).toContainText("An operand has a type");
});

test("the user's own ops are described, and their definitions can be searched", async ({ lab, page }) => {
  const dialect = "dialect toy\n\nop one -> (result: F32): Pure\n  format attr-dict\n";
  await lab.open(`#ir=${encodeURIComponent("module {\n  %a = toy.one\n}")}&dialect=${encodeURIComponent(dialect)}`);
  await expect(page.locator(".input .cm-foldGutter [title=Fold]")).toBeVisible();
  await token(lab, "toy.one").hover();
  await expect(page.getByRole("tooltip")).toContainText("result 32-bit float");
  await page.getByRole("tab", { name: "Dialect" }).click();
  await page.getByRole("textbox", { name: "Dialect definitions" }).click();
  // The search is loaded when this editor first gets the focus.
  await expect(async () => {
    await page.keyboard.press("ControlOrMeta+f");
    await expect(page.getByRole("textbox", { name: "Find" })).toBeFocused({ timeout: 1000 });
  }).toPass();
});
