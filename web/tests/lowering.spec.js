import { expect, test } from "./playground.js";

// What JAX prints for `lambda x, w: jnp.tanh(x @ w).sum(axis=1)`.
const DUMP = `module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>) -> (tensor<2xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
    %1 = stablehlo.tanh %0 : tensor<2x2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
    return %2 : tensor<2xf32>
  }
}`;

test("a JAX dump goes down to LLVM, and gives the same values at the first and the last step", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.paste(DUMP);
  await lab.choose("Ready-made pipelines", /^LLVM$/);
  await expect(page.getByText("Found the way to LLVM")).toBeVisible();
  await expect(lab.steps.filter({ hasText: "stablehlo-legalize-to-linalg" })).toHaveCount(1);

  await lab.button("Run a function").click();
  await page.getByRole("textbox", { name: "%arg0" }).fill("[[1, 0, 0], [0, 0.5, 0.5]]");
  await page.getByRole("textbox", { name: "%arg1" }).fill("[[100, 100], [0, -100], [0, -100]]");
  await expect(page.locator(".execution samp")).toHaveText(["[2.0, -1.0]", "[2.0, -1.0]"]);

  await lab.button("LLVM IR").click();
  await expect(lab.result).toContainText("source_filename");
  expect(await lab.command()).toContain("--mlir-to-llvmir");
  await lab.button(/^Text$/).click();
  await expect(lab.result).toContainText("module @jit__lambda");
});

test("LLVM IR of a half lowered input names the op in the way, and offers the missing passes", async ({ lab }) => {
  const source = "func.func @f(%x: f32) -> f32 {\n  %y = math.sqrt %x : f32\n  return %y : f32\n}";
  await lab.openText(source, "convert-func-to-llvm");
  await lab.button("LLVM IR").click();
  await expect(lab.problems.first()).toContainText("`math.sqrt` on `f32` has not been lowered".replaceAll("`", ""));
  await lab.fixes.filter({ hasText: "convert-math-to-llvm" }).click();
  await expect(lab.result).toContainText("call float @llvm.sqrt");

  const link = await lab.share();
  await lab.page.goto("about:blank");
  await lab.page.goto(link);
  await expect(lab.result).toContainText("call float @llvm.sqrt");
});
