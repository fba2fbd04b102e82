import { expect, Playground, test } from "./playground.js";

const CLASSIC = `// 🎉 Mine.
func @f(%x: i32) -> i32 {
  %sum = addi %x, %x : i32
  return %sum : i32
}`;

test("classic text is rewritten in one click, which can be undone", async ({ lab }) => {
  await lab.openText(CLASSIC);
  await expect(lab.button("Syntax")).toHaveText("Syntax: classic");
  await lab.button("Rewrite in current spelling").click();
  await expect(lab.button("Syntax")).toHaveText("Syntax: current");
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await lab.text()).toBe(CLASSIC.replace("func", "func.func").replace("addi", "arith.addi"));
  await lab.button("Undo").click();
  expect(await lab.text()).toBe(CLASSIC);
});

test("a rewrite gives a variable its subtype, and says which program it had to leave", async ({ lab, page }) => {
  const typed = `func @main() {
  %v = "tf.VarHandleOp"() {dtype = "tfdtype$DT_FLOAT", shape = "tfshape$"} : () -> tensor<!tf.resource>
  return
}`;
  const untyped = typed.replace(/\{dtype.*\} /, "");
  await lab.openText(`${typed}\n// -----\n${untyped}`);
  await lab.button("Rewrite in current spelling").click();
  await expect(page.locator(".offers")).toContainText(/Rewrote 1 of 2 classic programs.*one subtype/);
  await expect(lab.verdict).toContainText("Valid IR");
  const text = await lab.text();
  expect(text).toContain("{dtype = f32, shape = #tf_type.shape<>} : () -> tensor<!tf_type.resource<tensor<f32>>>");
  expect(text).toContain(untyped);

  await lab.button("Rewrite in current spelling").click();
  await expect(page.getByText(/The input was left as it is/).first()).toBeVisible();
  expect(await lab.text()).toBe(text);
});

test("a chosen edition is in the command, the draft and the link", async ({ lab, page, browser }) => {
  await lab.openText("%c = constant 1 : i32");
  await expect(lab.verdict).toHaveText("1 error");
  await lab.choose("Syntax", /^Classic/);
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await lab.command()).toBe("irlab-opt --keep-going --edition=classic");
  await page.reload();
  await expect(lab.button("Syntax")).toHaveText("Syntax: classic");

  const stranger = await browser.newContext();
  const opened = await new Playground(await stranger.newPage(), await lab.share()).open();
  await expect(opened.result).toContainText("arith.constant 1");
  await stranger.close();
});
