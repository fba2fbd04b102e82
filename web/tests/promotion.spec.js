import { readFileSync } from "node:fs";
import { expect, test } from "./playground.js";

const TRACE = readFileSync(new URL("../../crates/irlab/tests/traces/branch.mlir", import.meta.url), "utf8");

test("a traced function loses its variables by offered clicks alone", async ({ lab }) => {
  await lab.open();
  await lab.paste(TRACE);
  await lab.typePasses("tf-promote-resources-to-args");
  await expect(lab.problems.first()).toContainText("no function was chosen");
  await lab.fixes.filter({ hasText: "Promote the variables of" }).click();

  await expect(lab.problems.first()).toContainText("to have one subtype");
  await lab.fixes.filter({ hasText: "Give each handle the type" }).click();

  await expect(lab.problems.first()).toContainText("got [tf.If]");
  await expect(lab.explanation).toContainText("The cause is tf.AssignAddVariableOp");
  await expect(lab.explanation.getByRole("figure")).toContainText("tf.If runs @cond_true");
  await lab.fixes.filter({ hasText: "Split updates into reads and writes" }).click();

  await expect(lab.problems).toHaveCount(0);
  await expect(lab.result).toContainText("tf.aliasing_output");
  await expect(lab.result).not.toContainText("tf_type.resource");
});
