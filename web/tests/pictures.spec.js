import { expect, test } from "./playground.js";

const LOOP = `// 🎉 例
func.func @f(%again: i1) -> i32 {
  cf.br ^head
^head:
  cf.cond_br %again, ^body, ^exit
^body:
  %v = arith.constant 1 : i32
  cf.br ^head
^exit:
  return %v : i32
}`;

test("the block graph stresses the path that skips the definition", async ({ lab }) => {
  await lab.openText(LOOP);
  const graph = lab.picture("Block graph");
  await expect(graph).toContainText("entry → ^head → ^exit");
  await expect(graph.locator(".edge")).toHaveCount(4);
  await expect(graph.locator(".edge.stressed")).toHaveCount(2);
  await expect(graph.locator(".edge.back")).toHaveCount(1);
  await graph.getByRole("button", { name: /def$/ }).click();
  expect(await lab.selection()).toBe("%v = arith.constant 1 : i32");
  await graph.getByRole("button", { name: "^exit" }).press("Enter");
  await expect(lab.input).toBeFocused();
  expect(await lab.selection()).toBe("^exit");
  await expect(lab.input).toContainText("^exit:");
});

test("region boxes mark the wall that a use would cross", async ({ lab }) => {
  await lab.openText(`func.func @f(%c: i1) -> i32 {
  scf.if %c {
    %inner = arith.constant 1 : i32
  }
  return %inner : i32
}`);
  const regions = lab.picture("Regions");
  await expect(regions.locator(".region")).toHaveCount(2);
  await expect(regions.locator(".region.stressed + .part")).toContainText("scf.if");
  await regions.getByRole("button", { name: /use$/ }).click();
  expect(await lab.selection()).toBe("return %inner : i32");

  await lab.choose("Examples", "reaches outside itself");
  await expect(regions.locator(".region.isolated.stressed + .part")).toContainText("@clamp");
});

test("two signatures are lined up, with the mismatch marked", async ({ lab }) => {
  await lab.openText(`func.func private @g(tensor<2xi8>, f32) -> i1
func.func @f(%a: tensor<2xi8>, %b: f64) {
  %r = call @g(%a, %b) : (tensor<2xi8>, f64) -> i1
  return
}`);
  const marked = lab.picture("Signatures").locator(".differs");
  await expect(marked).toHaveText(["f32", "f64"]);
  expect((await marked.first().boundingBox()).x).toBe((await marked.last().boundingBox()).x);
  await marked.first().click();
  await expect(lab.input.locator(".cm-activeLine")).toContainText("private @g");
});

test("two types show the part that differs, and fit a phone", async ({ lab, page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await lab.openText(`func.func @f(%t: tensor<2x3x4xf32>) {
  %n = arith.negf %t : tensor<2x5x4xf32>
  return
}`);
  const marked = lab.picture("Types").locator(".differs");
  await expect(marked).toHaveText(["3x", "5x"]);
  await marked.last().click();
  await expect(lab.input.locator(".cm-activeLine")).toContainText("arith.negf");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});
