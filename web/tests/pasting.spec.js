import { expect, program, test } from "./playground.js";

test("one click takes the IR and its passes out of a log, and one takes that back", async ({ lab }) => {
  const log = `$ mlir-opt --cse in.mlir\n${program("f")}exit 0`.replace(/^/gm, "12:00:01 ");
  await lab.openText("", "canonicalize");
  await lab.paste(log);
  await lab.button("Extract").click();
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await lab.text()).toBe(program("f"));
  await expect(lab.pipeline).toHaveValue("builtin.module(cse)");
  await lab.button("Undo").click();
  await expect(lab.pipeline).toHaveValue("canonicalize");
  expect(await lab.text()).toBe(log);
});

test("each of several programs is offered", async ({ lab }) => {
  await lab.openText(`Before:\n\`\`\`\n${program("first")}\`\`\`\nAfter:\n\`\`\`\n${program("second")}\`\`\``);
  await expect(lab.page.getByText("There are 2 programs inside this text.")).toBeVisible();
  await lab.choose("Choose", "@second");
  await expect.poll(() => lab.text()).toBe(program("second"));
});

test("odd characters are named and replaced", async ({ lab }) => {
  await lab.openText("%c = arith.constant\u00a0−1 : i8");
  await expect(lab.page.getByText("It has a no-break space (U+00A0) and a minus sign (U+2212).")).toBeVisible();
  await lab.button("Clean up").click();
  await expect(lab.result).toContainText("arith.constant -1");
});

test("a log of passes opens on its first faulty stage, with diffs", async ({ lab }) => {
  const stage = (pass, body) => `// -----// IR Dump After P (${pass}) //----- //\nfunc.func @f() {\n${body}}\n\n`;
  const log =
    stage("one", "  %c = arith.constant 1 : i8\n  return\n") + stage("two", "  return\n") + stage("three", "");
  await lab.openText(log);
  const stages = lab.page.getByRole("list", { name: "Timeline" }).getByRole("button");
  await expect(stages).toHaveText(["1 one @f", "2 two @f −1", "3 three @f −1 first to fail"]);
  await expect(stages.nth(2)).toHaveAttribute("aria-current", "step");
  await expect(lab.verdict).toHaveText("A log of 3 stages. Stage 3 is the first that fails.");

  await stages.nth(1).click();
  await lab.page.getByLabel("Diff").check();
  await expect(lab.result.locator(".line-removed")).toHaveText(["-   %c = arith.constant 1 : i8"]);
  await lab.button("Open in the editor").click();
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await lab.text()).toBe(program("f"));
  await lab.button("Undo").click();
  await expect(stages.nth(1)).toHaveAttribute("aria-current", "step");
});

test("ops of an unknown dialect are marked, and a pass says where it stays out", async ({ lab }) => {
  await lab.openText("// é\nacme.kernel @k() {\n  acme.stop\n}", "symbol-dce");
  await expect(lab.input.locator(".not-checked")).toHaveText(["acme.kernel", "acme.stop"]);
  await expect(lab.verdict).toContainText("No errors found, but 2 ops not checked");
  await expect(lab.problems).toHaveText([/'symbol-dce' did not run on the module around 'acme.kernel'/]);
  await expect(lab.result).toContainText("acme.stop");
});
