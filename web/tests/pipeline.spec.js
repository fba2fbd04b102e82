import { expect, program, test } from "./playground.js";

test("a pass keeps its options and nesting when it is moved, by menu, by keyboard and by dragging", async ({
  lab,
  page,
}) => {
  const first = "builtin.module(func.func(canonicalize{top-down=false}),cse)";
  const swapped = "builtin.module(cse,func.func(canonicalize{top-down=false}))";
  await lab.openText(program("f"), first);
  await lab.choose("Options of cse", "Move earlier");
  await expect(lab.pipeline).toHaveValue(swapped);
  await expect(lab.steps.nth(1)).toBeFocused();
  await page.keyboard.press("Alt+ArrowDown");
  await expect(lab.pipeline).toHaveValue(first);
  await expect(lab.steps.nth(2)).toBeFocused();
  await lab.steps.nth(1).dragTo(lab.steps.nth(2));
  await expect(lab.pipeline).toHaveValue(swapped);

  await lab.steps.first().press("ArrowDown");
  await page.keyboard.press("Delete");
  await expect(lab.pipeline).toHaveValue("builtin.module(func.func(canonicalize{top-down=false}))");
  await page.keyboard.press("Delete");
  await expect(lab.pipeline).toHaveValue("");
  await expect(page.getByRole("combobox", { name: "Add a pass" })).toBeFocused();
});

test("the search knows the usual words", async ({ lab, page }) => {
  await lab.open();
  for (const [words, pass] of [
    ["licm", /^loop-invariant-code-motion/],
    ["hoist", /^buffer-loop-hoisting/],
    ["hoist iteration", /^loop-invariant-code-motion/],
    ["common subexpression", /^cse/],
    ["constant propagation", /^sccp/],
  ]) {
    await page.getByRole("combobox", { name: "Add a pass" }).fill(words);
    await expect(page.getByRole("option").first()).toHaveText(pass);
  }
});

test("a ready-made pipeline is picked by its goal, and can be undone", async ({ lab }) => {
  await lab.openText('func.func @f(%c: i1) {\n  scf.if %c {\n    "my.log"() : () -> ()\n  }\n  return\n}', "cse");
  await lab.choose("Ready-made pipelines", "Lower loops to branches");
  await expect(lab.result).toContainText("cf.cond_br");
  await lab.button("Undo").click();
  await expect(lab.pipeline).toHaveValue("cse");
});

test("a real pass that irlab lacks is named as such, and one click skips it", async ({ lab, page }) => {
  await lab.openText(program("f"), "cse,convert-scf-to-spirv,canonicalize");
  await expect(lab.problems).toContainText("'convert-scf-to-spirv' is a real MLIR pass, but irlab does not have it");
  await expect(lab.problems).not.toContainText("Did you mean");
  await expect(lab.steps.nth(2)).toHaveText("convert-scf-to-spirv not in irlab");
  await lab.button("Skip convert-scf-to-spirv").click();
  await expect(lab.steps).toHaveText(["Start", /^1 cse/, "convert-scf-to-spirv skipped", /^2 canonicalize/, "Result"]);
  await expect(lab.verdict).toHaveText("Valid IR · 1 pass skipped");
  await expect(page.locator(".verdict .valid")).toHaveCount(0);
});

test("an error in the pipeline points into its text", async ({ lab }) => {
  await lab.openText(program("f"));
  await lab.typePasses("cse,nope");
  await lab.button("As text").click();
  await expect(lab.pipeline).toHaveAttribute("aria-invalid", "true");
  await expect(lab.result).toContainText("Last good result");
  await lab.problems.getByRole("button", { name: "'nope'" }).click();
  await expect(lab.pipeline).toBeFocused();
  expect(await lab.selection()).toBe("nope");
});

test("the command line can be copied", async ({ lab }) => {
  await lab.openText(program("f"), "func.func(cse)");
  await lab.flip("Generic form");
  await expect(lab.result).toContainText('"func.return"()');
  expect(await lab.command()).toBe(
    "irlab-opt --keep-going --pass-pipeline='builtin.module(func.func(cse))' --mlir-print-op-generic",
  );
});
