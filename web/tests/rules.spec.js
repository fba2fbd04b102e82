import { expect, Playground, program, test } from "./playground.js";

const EARLY_USE = `func.func @mine() {
  %b = arith.addi %a, %a : i32
  %a = arith.constant 1 : i32
  return
}`;

test("a problem links to its rule, whose examples open beside the draft", async ({ lab, context, address }) => {
  await lab.open();
  await lab.paste(EARLY_USE);
  const opening = context.waitForEvent("page");
  await lab.problems.first().getByRole("link", { name: "ssa.dominance" }).click();
  const tab = await opening;
  await expect(tab).toHaveURL(`${address}rules/ssa.dominance.html`);

  const other = new Playground(tab, address);
  await tab.getByRole("link", { name: "Open the failing example" }).click();
  await expect(other.problems).toContainText("does not dominate this use");
  await tab.goBack();
  await tab.getByRole("link", { name: "Open the repair" }).click();
  await expect(other.verdict).toHaveText("Valid IR");
  await other.choose("Drafts", /^func.func @mine/);
  expect(await other.text()).toBe(EARLY_USE);
});

test("a rule's prose is fetched only when it is asked for", async ({ lab, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/rules/") && fetched.push(request.url()));
  await lab.openText(EARLY_USE);
  await expect(lab.picture("Block graph")).toBeVisible();
  expect(fetched).toEqual([]);
  await lab.explanation.getByText("The rule:").press("Enter");
  await expect(lab.explanation.locator(".prose")).toContainText(/definition|defined/);
  await lab.paste("func.func @open()");
  await expect(lab.problems).toContainText("public");
  await expect(lab.explanation.locator(".prose")).toHaveCount(0);
});

test("an example opens with its passes", async ({ lab, page, address }) => {
  await lab.openText(program("f"), "builtin.module(any(symbol-dce))");
  await page.goto(address + (await lab.problems.getByRole("link").getAttribute("href")));
  await page.getByRole("link", { name: "Open the failing example" }).click();
  await expect(lab.pipeline).toHaveValue(/symbol-dce/);
  await expect(lab.verdict).toHaveText("1 error");
});

test("the index is searched by id, by op and by a pasted message", async ({ lab, page, address }) => {
  await page.goto(`${address}rules/index.html`);
  const box = page.getByRole("searchbox");
  const results = page.getByRole("list", { name: "Matching rules" }).getByRole("link");
  for (const [query, rule] of [
    ["ssa.dom", "ssa.dominance"],
    ["'loop-unrol' does not refer to a registered pass or pass pipeline", "pipeline.unknown-pass"],
    ["func.call", /func\.|symbol\./],
    [
      "use of value '%größe' expects different type than prior uses: 'tensor<?x7xbf16>' vs '!my.t'",
      "ssa.type-mismatch",
    ],
  ]) {
    await box.fill(query);
    await expect(results.first()).toContainText(rule);
  }
  await box.fill("<img src=x> zebra");
  await expect(page.getByRole("status")).toContainText("No rule matches");

  const pasted = "/src/a.mlir:41:7: error: operand #13 does not dominate this use\n  %9 = my.op %x\n       ^\n";
  await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
  await box.press("ControlOrMeta+v");
  await box.press("Enter");
  await expect(page).toHaveURL(`${lab.address}rules/ssa.dominance.html`);
  await page.goBack();
  await expect(box).toHaveValue(/operand #13/);
});

test("the index and a rule's page read without JavaScript, on a phone", async ({ browser, address }) => {
  const context = await browser.newContext({ javaScriptEnabled: false, viewport: { width: 340, height: 700 } });
  const page = await context.newPage();
  await page.goto(`${address}rules/index.html`);
  await expect(page.getByRole("searchbox")).toBeHidden();
  await page.getByRole("link", { name: /ssa\.dominance$/ }).click();
  await expect(page.locator(".prose")).toContainText(/definition|defined/);
  await expect(page.getByRole("region", { name: "This breaks the rule" })).toContainText("does not dominate this use");
  await expect(page.getByRole("region", { name: "This keeps it" })).toContainText("func.func");
  expect((await page.locator(".listing").first().boundingBox()).width).toBeLessThan(340);
  await context.close();
});
