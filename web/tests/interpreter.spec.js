import { expect, test } from "./playground.js";

const PICK = `func.func @pick(%m: memref<3xf32>, %i: index) -> f32 {
  %x = memref.load %m[%i] : memref<3xf32>
  return %x : f32
}`;

test("a run fetches the evaluation, takes an array, and stops at an index out of bounds", async ({
  lab,
  page,
  context,
}) => {
  let isFetched = false;
  await context.route("**/evaluation.part.wasm", (route) => {
    isFetched = true;
    return route.continue();
  });
  await lab.openText(PICK);
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(isFetched).toBe(false);

  await lab.button("Run a function").click();
  const panel = page.getByRole("group", { name: "Run a function" });
  await panel.getByRole("textbox", { name: "%m: memref<3xf32>" }).fill("[1.5, 2.5, 3.25]");
  await panel.getByRole("textbox", { name: "%i: index" }).fill("2");
  await expect(panel).toContainText("3.25");
  expect(isFetched).toBe(true);
  await panel.getByRole("textbox", { name: "%i: index" }).fill("3");
  await expect(panel).toContainText("memref.load on line 2 reaches the element [3] of an array whose sizes are [3]");
  await expect(lab.picture("An index is inside its array").getByRole("cell")).toHaveText(["1.5", "2.5", "3.25", "×"]);
});

const SWAP = `func.func private @printI64(i64)
func.func @swap(%m: memref<2xi64>) {
  %a = affine.load %m[0] : memref<2xi64>
  %b = affine.load %m[1] : memref<2xi64>
  affine.store %b, %m[0] : memref<2xi64>
  affine.store %a, %m[1] : memref<2xi64>
  func.call @printI64(%b) : (i64) -> ()
  return
}`;

async function run(lab, text, rest = "") {
  await lab.open(`#ir=${encodeURIComponent(text)}&run=${rest}`);
  return lab.page.getByRole("group", { name: "Run a function" });
}

test("arguments are typed or generated, arrays are grids, and what is printed has a pane", async ({ lab, page }) => {
  const panel = await run(lab, SWAP);
  const [before, after] = [/^%m 2/, "%m afterwards"].map((name) =>
    panel.getByRole("table", { name }).getByRole("cell"),
  );
  await expect(before).toHaveText(["0", "0"]);
  await lab.button("Generate").click();
  await expect(before).not.toHaveText(["0", "0"]);
  const [first, second] = await before.allTextContents();
  await expect(panel.getByRole("textbox")).toHaveAttribute("placeholder", `[${first}, ${second}]`);
  await expect(after).toHaveText([second, first]);

  await page.goto("about:blank");
  await run(lab, SWAP, "&seed=1");
  await expect(before).toHaveText([first, second]);
  await panel.getByRole("textbox").fill("[40, 2]");
  await expect(after).toHaveText(["2", "40"]);
  await expect(panel.getByRole("log", { name: "Printed output" })).toHaveText("2");
});

test("stepping forwards and back shows each value, and the elements that are read and written", async ({ lab }) => {
  const panel = await run(lab, SWAP, `&arg=${encodeURIComponent("[7, 9]")}`);
  const [held, line] = [lab.input.locator(".held"), lab.input.locator(".line-running")];
  const cells = panel.getByRole("table").getByRole("cell");
  await lab.button("Step through").click();
  await expect(held).toHaveText(["[7, 9]"]);

  await lab.button("Step forwards").click();
  await expect(line).toContainText("%a7 = affine.load");
  await expect(panel.getByTitle("read")).toHaveText("7");
  await lab.button("Step forwards").click();
  await lab.button("Step forwards").click();
  await expect(line).toContainText("affine.store %b");
  await expect(cells).toHaveText(["9", "9"]);
  await expect(cells.first()).toHaveAttribute("title", "written");
  await expect(held).toHaveText(["[9, 9]", "7", "9"]);

  await lab.button("Step back").click();
  await expect(cells).toHaveText(["7", "9"]);
  await expect(panel.getByTitle("read")).toHaveText("9");
  await expect(panel.getByRole("log")).toHaveCount(0);
  await panel.getByRole("slider").press("End");
  await expect(panel).toContainText("6 of 6");
  await expect(panel.getByRole("log")).toHaveText("9");

  await lab.button("Done").click();
  await expect(held).toHaveCount(0);
  expect(await lab.text()).toBe(SWAP);
});

test("a use after free is drawn as the ops that led to it", async ({ lab }) => {
  await lab.open();
  await lab.choose("Examples", "A use after free");
  const picture = lab.picture("A buffer is used only while it lives");
  await expect(picture.getByRole("listitem")).toHaveText([
    /memref.alloc.*the buffer is made here/,
    /memref.dealloc.*its life ends here/,
    /memref.load.*the run stops here/,
  ]);
  await expect(lab.input.locator(".line-stopped")).toContainText("memref.load");
  await picture.getByRole("button", { name: "its life ends here" }).click();
  expect(await lab.selection()).toContain("memref.dealloc");
});

test("a rule's page opens its example running", async ({ lab, page }) => {
  await page.goto(`${lab.address}rules/run.out-of-bounds.html`);
  await page.getByRole("link", { name: "Open the failing example" }).click();
  await expect(lab.picture("An index is inside its array").getByTitle("outside the array")).toBeVisible();
});

test("an endless loop is given more steps on request, shows its progress, and can be stopped", async ({ lab }) => {
  const panel = await run(lab, "func.func @f() {\n  cf.br ^again\n^again:\n  cf.br ^again\n}");
  await expect(panel).toContainText("the budget of a million steps is used up");
  await lab.button("Run for longer").click();
  await expect(panel.getByRole("status")).toHaveText(/Running: \d+ million steps/);
  await panel.getByRole("button", { name: "Stop" }).click();
  await expect(panel).toContainText("You stopped this run");
  await lab.paste(PICK);
  await expect(panel).toContainText("Returns0.0");
});

test("a wrong rule is caught with its step, its rewrite and the arguments that prove it", async ({ lab, page }) => {
  await lab.open();
  await lab.choose("Examples", "A wrong rewrite");
  await lab.button("Check every step").click();
  const check = page.getByRole("group", { name: "Check of every step" });
  await expect(check).toContainText(/After step 2, apply-patterns, @f\(-\d+\) returns/);
  await expect(lab.steps.nth(2)).toContainText("differs");
  await expect(lab.steps.nth(2)).toHaveAttribute("aria-current", "step");
  const rewrites = page.getByRole("group", { name: "Rewrites" });
  await expect(rewrites).toContainText("parity");
  await expect(rewrites.getByText("first to differ")).toBeVisible();

  await lab.button("Run this call").click();
  await expect(page.getByRole("group", { name: "Run a function" })).toContainText("The passes change the result.");

  await page.getByRole("tab", { name: "Dialect" }).click();
  await page.getByRole("textbox", { name: "Dialect definitions" }).getByText("parity").click();
  await page.keyboard.press("ControlOrMeta+/");
  await expect(check).toContainText(/No difference on \d+ inputs, after 2 passes/);
  await expect(lab.steps.nth(2)).not.toContainText("differs");
});

test("a pasted log's miscompile is found at its stage", async ({ lab, page }) => {
  const dump = (pass, op) => `// -----// IR Dump After Pass (${pass}) //----- //
func.func @f(%x: i8) -> i8 {
  %c2 = arith.constant 2 : i8
  %0 = arith.${op} %x, %c2 : i8
  return %0 : i8
}
`;
  await lab.openText("");
  await lab.paste(dump("first", "divsi") + dump("second", "divsi") + dump("third", "divui") + dump("last", "divui"));
  await expect(lab.verdict).toContainText("A log of 4 stages");
  await lab.button("Check every step").click();
  await expect(page.getByRole("group", { name: "Check of every step" })).toContainText(
    /At stage 3 of the log, after third, @f\(-/,
  );
  await expect(lab.steps.nth(2)).toContainText("differs");
  await expect(lab.result).toContainText("+   %0 = arith.divui");
});
