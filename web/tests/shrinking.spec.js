import { expect, test } from "./playground.js";

/** A chain of additions, of which the middle one is `slip`. */
function chain(length, slip) {
  const step = (_, index) => `  %v${index + 1} = ${index === length / 2 ? slip : "arith.addi"} %v${index}, %v0 : i32\n`;
  return `func.func @f(%v0: i32) -> i32 {\n${Array.from({ length }, step).join("")}  return %v${length} : i32\n}\n`;
}

test("Shrink keeps the error, and Undo brings the input and its passes back", async ({ lab, page }) => {
  await lab.openText("", "cse,canonicalize");
  await lab.paste(chain(400, "arith.addf"));
  await lab.explanation.getByRole("button", { name: "Shrink" }).click();
  await expect(page.getByText("Shrank 403 lines to 4, and 2 passes to 0. The error is the same.")).toBeVisible();
  expect(await lab.text()).toBe(
    "func.func @f(%v0: i32, %v200: i32) {\n  %v201 = arith.addf %v200, %v0 : i32\n  return\n}\n",
  );
  await expect(lab.problems).toHaveCount(1);
  await expect(lab.problems).toContainText("'arith.addf' op operand #0 must be floating-point-like");

  await lab.button("Undo").click();
  await expect(lab.problems).toContainText("202:");
  await expect(lab.pipeline).toHaveValue("cse,canonicalize");
});

test("the editor's own undo brings the passes back too", async ({ lab, page }) => {
  await lab.openText("", "cse,canonicalize");
  await lab.paste(chain(400, "arith.addf"));
  await lab.explanation.getByRole("button", { name: "Shrink" }).click();
  await expect(lab.pipeline).toHaveValue("");
  await lab.input.focus();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(lab.problems).toContainText("202:");
  await expect(lab.pipeline).toHaveValue("cse,canonicalize");
});

test("Shrink is not offered under a missed check, which it would not keep", async ({ lab }) => {
  await lab.openText("");
  await lab.paste(`// RUN: mlir-opt %s | FileCheck %s\n// CHECK: arith.muli\n${chain(400, "arith.addi")}`);
  await expect(lab.explanation).toContainText("Nothing matches CHECK: arith.muli");
  await expect(lab.explanation.getByRole("button", { name: "Shrink" })).toBeHidden();
});

test("a long search shows its progress, and Stop keeps what it has found", async ({ lab, page }) => {
  // The error quotes the number of operands, so every cut of them is tried in vain.
  const operands = (word) => Array(3000).fill(word).join(", ");
  await lab.open();
  await lab.paste(
    `${chain(400, "arith.addi")}func.func @g(%x: i8) {\n  return ${operands("%x")} : ${operands("i8")}\n}`,
  );
  await lab.choose(/^Edit$/, "Shrink Keep only");
  await expect(page.getByText(/Shrank 406 lines to 3.* s\)/)).toBeVisible();
  await lab.button("Stop").click();
  await expect(lab.button("Undo")).toBeVisible();
  expect(await lab.text()).toMatch(/^func.func @g/);
});

test("an input with nothing to keep stays as it is", async ({ lab }) => {
  await lab.openText("func.func private @f()");
  await lab.choose(/^Edit$/, "Shrink Keep only");
  await expect(lab.alert).toContainText("There is nothing to keep");
  expect(await lab.text()).toBe("func.func private @f()");
});
