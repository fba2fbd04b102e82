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
  const stages = lab.steps;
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

const dump = (heading, text) => `// -----// IR Dump ${heading} //----- //\n${text}\n\n`;
const MODULE = `#map = affine_map<(d0) -> (d0 mod 3)>
module {
  func.func @lane(%arg0: index) -> index {
    %0 = arith.ori %arg0, %arg0 : index
    %1 = affine.apply #map(%arg0)
    return %1 : index
  }
}
`;
const LANE = `func.func @lane(%arg0: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 mod 3)>(%arg0)
  return %0 : index
}
`;

test("a log that is pasted into a fresh page shows each stage, and a program after it its result", async ({ lab }) => {
  await lab.open();
  await lab.paste(dump("After A (a)", program("first")) + dump("After A (a)", program("second")));
  await expect(lab.result.getByRole("textbox")).toContainText("@first");
  await lab.steps.nth(1).click();
  await expect(lab.result.getByRole("textbox")).toContainText("@second");
  await lab.paste(program("plain"));
  await expect(lab.result.getByRole("textbox")).toContainText("@plain");
});

test("a good log verifies with the tool's output after it, and its diff marks only what changed", async ({ lab }) => {
  await lab.open();
  await lab.paste(dump("After A (a)", MODULE) + dump("After B (b)", LANE) + MODULE);
  await expect(lab.verdict).toHaveText("A log of 2 stages, which all verify");
  await expect(lab.steps).toHaveText(["1 a module", "2 b @lane −1"]);
  await lab.steps.nth(1).click();
  await lab.page.getByLabel("Diff").check();
  await expect(lab.result.locator(".line-removed, .line-added")).toHaveText([/arith.ori/]);
});

test("a pass that failed is marked, with the log's own error", async ({ lab }) => {
  const error = "k.mlir:4:10: error: no lane is free\n    %0 = arith.ori %x, %x : index\n         ^\n";
  await lab.open();
  await lab.paste(dump("Before A (a)", MODULE) + dump("Before Pack (pack-lanes)", MODULE) + error);
  await expect(lab.verdict).toHaveText("A log of 2 stages. The pass pack-lanes failed, at stage 2.");
  await expect(lab.problems).toHaveText(["stage 2 no lane is free"]);

  await lab.paste(error + dump("After Pack Failed (pack-lanes)", MODULE));
  await expect(lab.steps).toHaveText(["1 pack-lanes module the pass failed"]);
  await expect(lab.problems).toHaveText(["stage 1 no lane is free"]);
  await expect(lab.result).toContainText("module {");

  await lab.paste(dump("After A (a)", MODULE).repeat(2) + error);
  await expect(lab.verdict).toHaveText("A log of 2 stages. It has an error after stage 2.");
  await expect(lab.problems).toHaveText(["after stage 2 no lane is free"]);
});

test("a line of dashes in a function is a comment", async ({ lab }) => {
  await lab.open();
  await lab.paste("func.func @ruled() {\n  // ------------\n  // ----- the end -----\n  // -----\n  return\n}\n");
  await expect(lab.result).toContainText("@ruled");
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await lab.command()).not.toContain("--split-input-file");
});
