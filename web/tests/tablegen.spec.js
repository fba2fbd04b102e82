import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, Playground, test } from "./playground.js";

const FILES = {
  "loom/IR/Base.td": `include "mlir/IR/OpBase.td"
def Loom : Dialect { let name = "loom"; }
`,
  "loom/IR/Ops.td": `include "loom/IR/Base.td"
include "mlir/IR/PatternBase.td"
def TwistOp : Op<Loom, "twist", [Pure, SameOperandsAndResultType]> {
  let summary = "Turns a thread over";
  let arguments = (ins AnyTypeOf<[F16, F32]>:$thread);
  let results = (outs AnyTypeOf<[F16, F32]>:$result);
  let assemblyFormat = "$thread attr-dict \`:\` type($result)";
}
def Untwist : Pat<(TwistOp (TwistOp $x)), (replaceWithValue $x)>;
`,
  "loom/IR/CMakeLists.txt": "not a definition",
};

const program = (type) => `func.func @f(%x: ${type}) -> ${type} {
  %once = loom.twist %x : ${type}
  %twice = loom.twist %once : ${type}
  return %twice : ${type}
}`;

const editor = (lab) => lab.page.getByRole("textbox", { name: "Dialect definitions" });

function writeFolder(files) {
  for (const [name, text] of Object.entries(files)) {
    const path = test.info().outputPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return join(test.info().outputPath(), "loom");
}

/** As the system does it, so that the page gets the entries of a real folder. */
async function drop(lab, path) {
  const session = await lab.page.context().newCDPSession(lab.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

test("drop a folder, break a constraint, step through a rule, and share", async ({ lab, browser }) => {
  await lab.openText(program("f32"));
  await drop(lab, writeFolder(FILES));
  await expect(lab.page.getByText("Added 2 files to the dialect.")).toBeVisible();
  await expect(lab.verdict).toHaveText("Valid IR");

  await lab.paste(program("i32"));
  await expect(lab.problems.first()).toContainText("operand #0 must be 16-bit float or 32-bit float, but got 'i32'");
  await lab.paste(program("f16"));
  await lab.typePasses("apply-patterns");
  await expect(lab.result).toContainText("return %arg0");
  expect(await lab.command()).toContain("--dialect=dialect.td");

  const context = await browser.newContext();
  const other = await new Playground(await context.newPage(), await lab.share()).open();
  await expect(other.result).toContainText("return %arg0");
  await other.steps.nth(1).click();
  await other.button("Next rewrite").click();
  await expect(other.page.getByRole("group", { name: "Rewrites" })).toContainText("Untwist matches this loom.twist");
  await context.close();
});

test("a chosen folder is listed by file, and what it lacks is a warning", async ({ lab, page }) => {
  await lab.openText(program("f32"));
  await page.getByRole("tab", { name: "Dialect" }).click();
  const chooser = page.waitForEvent("filechooser");
  await lab.button("Add a folder").click();
  await (await chooser).setFiles(writeFolder({ ...FILES, "loom/Extra.td": 'include "loom/Gone.td"\n' }));
  await expect(lab.problems).toHaveText([/loom\/Gone.td' from loom\/Extra.td:1/]);
  await expect(lab.result).toContainText("loom.twist");

  await lab.choose("3 files", "loom/IR/Ops.td");
  await page.keyboard.insertText("// here\n");
  await expect(editor(lab)).toContainText('file: loom/IR/Ops.td// hereinclude "loom/IR/Base.td"');
});

test("dropping a file of definitions keeps the input, and can be undone", async ({ lab }) => {
  await lab.openText(program("f32"));
  await drop(lab, join(writeFolder(FILES), "IR/Base.td"));
  await expect(editor(lab)).toContainText("def Loom");
  expect(await lab.text()).toBe(program("f32"));
  await lab.button("Undo").click();
  await expect(editor(lab)).not.toContainText("def Loom");
});

test("a link carries only the files that the input needs, and the draft keeps them all", async ({
  lab,
  page,
  browser,
}) => {
  await lab.openText(program("f32"));
  const unused = 'include "mlir/IR/OpBase.td"\ndef Kiln : Dialect { let name = "kiln"; }\n';
  await drop(lab, writeFolder({ ...FILES, "loom/Kiln.td": unused }));
  await expect(lab.verdict).toHaveText("Valid IR");
  const link = await lab.share();
  await expect(page.getByText("It has 2 of the 3 files")).toBeVisible();

  const context = await browser.newContext();
  const other = await new Playground(await context.newPage(), link).open();
  await expect(other.verdict).toHaveText("Valid IR");
  await expect(editor(other)).toBeHidden();
  await other.page.getByRole("tab", { name: "Dialect" }).click();
  await expect(other.button("2 files")).toBeVisible();
  await expect(editor(other)).not.toContainText("kiln");
  await context.close();

  await page.reload();
  await page.getByRole("tab", { name: "Dialect" }).click();
  await expect(lab.button("3 files")).toBeVisible();
  await expect(editor(lab)).toContainText("kiln");
});

test("typing in the input does not evaluate the definitions again", async ({ lab, page }) => {
  const marks = () => performance.getEntriesByName("definitions evaluated").length;
  const counts = () => Promise.all(page.workers().map((worker) => worker.evaluate(marks)));
  await lab.openText(program("f32"), "apply-patterns");
  await drop(lab, writeFolder(FILES));
  await expect(lab.result).toContainText("return %arg0");

  await page.getByRole("tab", { name: "Input" }).click();
  await lab.input.getByText("@f").click();
  await page.keyboard.press("Home");
  for (const _ of "func.func @f") await page.keyboard.press("ArrowRight");
  let name = "@f";
  for (const letter of "lip") {
    await page.keyboard.type(letter);
    name += letter;
    await expect(lab.result).toContainText(`${name}(`);
    await lab.input.getByText("loom.twist").first().hover();
    await expect(page.getByText("Turns a thread over", { exact: true })).toBeVisible();
    await page.mouse.move(0, 0);
  }
  // Each worker has its own copy.
  expect(Math.max(...(await counts()))).toBe(1);

  await page.getByRole("tab", { name: "Dialect" }).click();
  await editor(lab).press("ControlOrMeta+End");
  await page.keyboard.insertText("// changed");
  await expect.poll(async () => Math.max(...(await counts()))).toBe(2);
});

test("only the lines in view of a large file are drawn, and adding it can be undone", async ({ lab, page }) => {
  await lab.openText(program("f32"));
  await page.evaluate(() => {
    globalThis.mostLines = 0;
    const count = () => {
      globalThis.mostLines = Math.max(globalThis.mostLines, document.querySelectorAll(".cm-line").length);
    };
    new MutationObserver(count).observe(document.body, { subtree: true, childList: true });
  });
  await drop(lab, writeFolder({ ...FILES, "loom/Long.td": "// A line of a long file.\n".repeat(10_000) }));
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await page.evaluate(() => globalThis.mostLines)).toBeLessThan(1_000);
  await lab.button("Undo").click();
  await expect(lab.verdict).toContainText("not checked");
});
