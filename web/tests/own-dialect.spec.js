import { expect, Playground, test } from "./playground.js";

const DEFINITIONS = `dialect demo
op twice(x: AnyTensor) -> (y: AnyTensor): Pure
  rule dim(y, 0) == 2 * dim(x, 0) "must give {2 * dim(x, 0)} rows"
  format $x attr-dict \`:\` type($x) \`to\` type($y)
`;
const program = (rows) => `func.func @f(%x: tensor<3xf32>) {
  %y = demo.twice %x : tensor<3xf32> to tensor<${rows}xf32>
  return
}`;

const tab = (lab, name) => lab.page.getByRole("tab", { name });
const editor = (lab) => lab.page.getByRole("textbox", { name: "Dialect definitions" });

async function define(lab, text) {
  await tab(lab, "Dialect").click();
  await editor(lab).focus();
  await lab.page.keyboard.insertText(text);
}

test("define an op, break its rule, and share that", async ({ lab, browser }) => {
  await lab.openText(program(6));
  await expect(lab.verdict).toContainText("1 op not checked");
  await define(lab, DEFINITIONS);
  await expect(lab.verdict).toHaveText("Valid IR");
  await tab(lab, "Input").click();
  await lab.paste(program(5));
  await expect(lab.problems).toHaveText([/'demo.twice' op must give 6 rows.*op.own-rule/]);
  expect(await lab.command()).toContain("--dialect=dialect.opdef");

  const context = await browser.newContext();
  const other = await new Playground(await context.newPage(), await lab.share()).open();
  await expect(other.problems).toHaveText([/must give 6 rows/]);
  await tab(other, "Dialect").click();
  await expect(editor(other)).toContainText("op twice(x: AnyTensor)");
  await context.close();
});

test("a broken rule is marked in the definitions and in the input, which are seen together", async ({ lab }) => {
  await lab.open(`#ir=${encodeURIComponent(program(5))}&dialect=${encodeURIComponent(DEFINITIONS)}`);
  const rule = editor(lab).locator(".line-faulty");
  await expect(rule).toContainText("rule dim(y, 0) == 2 * dim(x, 0)");
  await expect(rule).toBeInViewport();
  await expect(lab.input.locator(".line-faulty")).toContainText("demo.twice");
  await expect(lab.input.locator(".line-faulty")).toBeInViewport();
  await tab(lab, "Input").click();
  await lab.button("The rule is stated here").click();
  await expect.poll(() => lab.selection()).toBe("dim(y, 0) == 2 * dim(x, 0)");
});

test("a rule that the dialect explains has its reason beside the error, as text", async ({ lab }) => {
  const stated = 'rule rows "Rows double"\n  reason "Each row is <b>copied</b>."\n\nop twice';
  const definitions = DEFINITIONS.replace("op twice", stated).replace('rows"\n  format', 'rows" under rows\n  format');
  await lab.open(`#ir=${encodeURIComponent(program(5))}&dialect=${encodeURIComponent(definitions)}`);
  await expect(lab.explanation).toContainText("The rule: Rows double demo.rows");
  await expect(lab.explanation.getByText("Each row is <b>copied</b>.")).toBeVisible();
  await expect(lab.explanation.getByRole("link")).toHaveCount(0);
});

test("its pure ops are erased, and it is kept in the draft", async ({ lab }) => {
  await lab.openText(program(6), "cse");
  await expect(lab.result).toContainText("demo.twice");
  await define(lab, DEFINITIONS);
  await expect(lab.result).not.toContainText("demo.twice");
  await lab.page.reload();
  await expect(lab.verdict).toHaveText("Valid IR");
});

test("a mistake in a definition is marked there, and has a fix", async ({ lab }) => {
  await lab.open(
    `#ir=${encodeURIComponent(program(6))}&dialect=${encodeURIComponent(DEFINITIONS.replace("Pure", "Puer"))}`,
  );
  await expect(tab(lab, "Dialect has errors")).toBeVisible();
  await lab.button(/dialect 2:\d+ Puer is not a family or a trait/).click();
  await expect.poll(() => lab.selection()).toBe("Puer");
  await lab.button("Change to Pure").click();
  await expect(lab.verdict).toHaveText("Valid IR");
  await lab.button("Undo").click();
  await expect(lab.verdict).toContainText("1 error");
});

test("the tab links to the reference of the language", async ({ lab, context }) => {
  await lab.open();
  await tab(lab, "Dialect").click();
  const opened = context.waitForEvent("page");
  await lab.page.getByRole("link", { name: "Reference" }).click();
  await expect((await opened).locator("h2#rules + p")).toContainText("rejects an op for which the condition is false");
});

test("the tabs work by keyboard, and the example compiles", async ({ lab }) => {
  await lab.openText("func.func @f(%a: f32) {\n  %b = toy.negate %a : f32\n  return\n}");
  await tab(lab, "Input").focus();
  await lab.page.keyboard.press("ArrowRight");
  await expect(tab(lab, "Dialect")).toBeFocused();
  await lab.button("Start with an example").press("Enter");
  await expect(lab.verdict).toHaveText("Valid IR");
});

test("an exported lit test carries the dialect", async ({ lab, page }) => {
  await lab.open();
  await lab.paste("%a = kiln.heat");
  await page.getByRole("tab", { name: "Dialect" }).click();
  await page
    .getByRole("textbox", { name: "Dialect definitions" })
    .fill("dialect kiln\nop heat -> (result: F32)\n  format attr-dict");
  await expect(lab.verdict).toHaveText("Valid IR");
  await lab.choose("Export", "Copy as a lit test");
  await expect(page.getByText("Copied the lit test")).toBeVisible();
  const exported = await lab.clipboard();
  expect(exported).toMatch(/^\/\/ RUN: sed -n 's\|\^\/\/ DIALECT: \|\|p' %s \| irlab-opt %s --dialect=- /);
  expect(exported).toContain("// DIALECT: dialect kiln\n// DIALECT: op heat -> (result: F32)\n");
});

test("a type has parameters and a rule of its own, and an op's rule reads a parameter", async ({ lab }) => {
  const joining = (type, result) => `func.func @f(%a: ${type}) {
  %b = "simd.join"(%a, %a) : (${type}, ${type}) -> ${result}
  return
}`;
  await lab.openText(joining("!simd.pack<4, f32>", "!simd.pack<8, f32>"));
  await define(
    lab,
    `dialect simd
type pack(lanes: I64Attr, element: AnyType)
  rule width(element) * lanes <= 512 "a pack has at most 512 bits"
op join(low: !simd.pack, high: !simd.pack) -> (both: !simd.pack)
  rule both.lanes == low.lanes + high.lanes "must have {low.lanes + high.lanes} lanes"
`,
  );
  await expect(lab.verdict).toHaveText("Valid IR");
  await lab.paste(joining("!simd.pack<4, f32>", "!simd.pack<6, f32>"));
  await expect(lab.problems).toHaveText([/'simd.join' op must have 8 lanes/]);
  await lab.paste(joining("!simd.pack<8, f64>", "!simd.pack<16, f64>"));
  await expect(lab.problems).toHaveText([/a pack has at most 512 bits/]);
  await lab.paste(joining("!simd.pack<4, f32>", "!simd.pack<banana, -3>"));
  await expect(lab.problems.first()).toContainText("expected integer value");
});
