import { expect, test } from "./playground.js";

const FILE = `// RUN: mlir-opt %s -split-input-file -verify-diagnostics -cse | FileCheck %s
func.func @f(%x: i32) -> (i32, i32) {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  return %a, %b : i32, i32
}
// -----
func.func @f() -> i32 {
  // expected-error@+1 {{has 0 operands}}
  return
}`;

test("chunks run apart, and an expected error is no failure", async ({ lab, page }) => {
  await lab.openText(FILE);
  await expect(lab.verdict).toHaveText("As expected: 1 expectation met");
  await expect(lab.input.locator(".expectation")).toHaveText("met");
  await expect(lab.problems.getByRole("img", { name: "expected error" })).toBeVisible();
  await expect(page.locator(".error")).toHaveCount(0);
  await expect(lab.result).toContainText("arith.muli");
  expect(await lab.command()).toBe("irlab-opt --keep-going --split-input-file --verify-diagnostics");
});

test("a missed expectation fails", async ({ lab }) => {
  await lab.openText(FILE.replace("has 0 operands", "other words"));
  await expect(lab.verdict).toHaveText("0 of 1 expectation met, and 1 other error");
  await expect(lab.input.locator(".expectation")).toHaveText("missed");
  await lab.problems.getByRole("button", { name: "was not produced" }).click();
  expect(await lab.selection()).toContain("expected-error@+1 {{other words}}");
});

test("the passes of the RUN line are offered", async ({ lab }) => {
  await lab.openText(FILE);
  await expect(lab.result.getByText("arith.muli")).toHaveCount(2);
  await lab.button("Use its passes").click();
  await expect(lab.pipeline).toHaveValue("builtin.module(cse)");
  await expect(lab.result.getByText("arith.muli")).toHaveCount(1);
  await expect(lab.button("Use its passes")).toBeHidden();
  await lab.button("Undo").click();
  await expect(lab.pipeline).toHaveValue("");
});

const CHECKED = `// RUN: mlir-opt %s -cse | FileCheck %s
// CHECK-LABEL: @f
// CHECK: %[[SQUARE:.*]] = arith.muli
// CHECK-NEXT: return %[[SQUARE]], %[[SQUARE]]
${FILE.split("\n").slice(1, 6).join("\n")}`;

test("CHECK lines are marked as met or missed", async ({ lab }) => {
  await lab.openText("");
  await lab.paste(CHECKED);
  await expect(lab.verdict).toHaveText("1 of 3 checks missed");
  await expect(lab.input.locator(".expectation")).toHaveText(["met", "met", "missed"]);
  await expect(lab.explanation).toContainText("Nothing matches CHECK-NEXT");
  await expect(lab.explanation).toContainText("The cause may be your pipeline");
  await lab.button("Use its passes").click();
  await expect(lab.verdict).toHaveText("Valid IR · 3 checks met");
  await expect(lab.input.locator(".expectation")).toHaveText(["met", "met", "met"]);
});

test("the passes of a RUN line that irlab lacks are shown as skipped", async ({ lab, page }) => {
  await lab.openText(CHECKED.replace("-cse", "-arith-emulate-wide-int -cse -test-vector-sink"));
  await expect(page.getByText("names 3 passes, and irlab lacks 2.")).toBeVisible();
  await lab.button("Use its passes").click();
  await expect(lab.steps).toHaveText(["Start", /wide-int skipped/, "1 cse −1", /sink skipped/, "Result"]);
  await expect(lab.verdict).toHaveText("Valid IR · 3 checks met · 2 passes skipped");
});

const RUNNER_TEST = `// RUN: mlir-opt %s -cse | mlir-runner -e show -entry-point-result=void | FileCheck %s
func.func private @printMemrefF32(memref<*xf32>)
func.func @main() { return }
func.func @show() {
  %x = arith.constant 2.5 : f32
  %unused = memref.alloca() : memref<4xf32>
  %m = memref.alloca() : memref<1xf32>
  linalg.fill ins(%x : f32) outs(%m : memref<1xf32>)
  %any = memref.cast %m : memref<1xf32> to memref<*xf32>
  // CHECK: [2.5]
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}`;

test("CHECK lines about a runner's output are matched by running the function", async ({ lab, page }) => {
  await lab.openText(RUNNER_TEST, "cse");
  await expect(page.getByText("The CHECK lines are about what @show prints.")).toBeVisible();
  await lab.button("Run it").click();
  const panel = page.getByRole("group", { name: "Run a function" });
  await expect(panel).toContainText("The output meets the test's 1 check.");
  // Only the address differs after the pass.
  await expect(panel.getByRole("log")).toHaveCount(1);
  await lab.paste(RUNNER_TEST.replace("constant 2.5", "constant 3.5"));
  await expect(panel).toContainText("The output fails the check on line 10.");
});

test("CHECK lines about messages are not tried, and the page says why", async ({ lab, page }) => {
  await lab.openText(CHECKED.replace("-cse |", "-cse 2>&1 |"), "cse");
  await expect(lab.verdict).toHaveText("Valid IR · 3 of 3 checks not tried");
  await expect(page.getByText("are about the tool's messages")).toBeVisible();
});

test("a RUN line without passes offers to remove those of the last test", async ({ lab }) => {
  await lab.openText(CHECKED.replace("-cse ", ""), "cse");
  await lab.button("Use no passes").click();
  await expect(lab.pipeline).toHaveValue("");
  await expect(lab.result.getByText("arith.muli")).toHaveCount(2);
});

test("a check that is missed because a pass stayed away says so, ahead of the warning", async ({ lab }) => {
  const text = "// CHECK: llvm.func\nacme.func @f() {\n  acme.return\n}";
  await lab.openText(text, "convert-func-to-llvm");
  await expect(lab.problems.first()).toContainText("did not run");
  await expect(lab.explanation).toContainText("The cause may be a pass that did not run everywhere");
});

test("a second RUN line is offered after the first", async ({ lab, page }) => {
  await lab.openText(`// RUN: mlir-opt %s -sccp\n${RUNNER_TEST}`);
  await lab.button("Use its passes").click();
  await expect(page.getByText("Another RUN: line names builtin.module(cse)")).toBeVisible();
  await lab.button("Use its passes").click();
  await lab.button("Run it").click();
  await expect(page.getByRole("group", { name: "Run a function" })).toContainText("meets the test's 1 check");
});
