import { expect, program, test } from "./playground.js";

test("chips keep options and nesting, by keyboard and by dragging", async ({ lab, page }) => {
  await lab.openText(program("f"), "builtin.module(func.func(canonicalize{top-down=false}),cse)");
  await lab.button("Move cse earlier").press("Enter");
  await expect(lab.pipeline).toHaveValue("builtin.module(cse,func.func(canonicalize{top-down=false}))");
  await expect(lab.button("Move cse earlier")).toBeFocused();

  const chips = page.locator(".chip code");
  await chips.first().dragTo(chips.last());
  await expect(lab.pipeline).toHaveValue("builtin.module(func.func(canonicalize{top-down=false}),cse)");

  await lab.button("Remove cse").press("Enter");
  await expect(lab.pipeline).toHaveValue("builtin.module(func.func(canonicalize{top-down=false}))");
  await page.keyboard.press("Enter");
  await expect(lab.pipeline).toHaveValue("");
  await expect(page.getByRole("combobox", { name: "Add a pass" })).toBeFocused();
});

test("an error in the pipeline points into its text", async ({ lab }) => {
  await lab.openText(program("f"));
  await lab.pipeline.fill("cse,nope");
  await expect(lab.pipeline).toHaveAttribute("aria-invalid", "true");
  await expect(lab.result).toContainText("Last good result");
  await lab.problems.getByRole("button", { name: "nope" }).click();
  await expect(lab.pipeline).toBeFocused();
  expect(await lab.selection()).toBe("nope");
});

test("the command line can be copied", async ({ lab, page }) => {
  await lab.openText(program("f"), "func.func(cse)");
  await page.getByLabel("Generic").check();
  await expect(lab.result).toContainText('"func.return"()');
  expect(await lab.command()).toBe(
    "irlab-opt --keep-going --pass-pipeline='builtin.module(func.func(cse))' --mlir-print-op-generic",
  );
});
