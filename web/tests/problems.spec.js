import { expect, program, test } from "./playground.js";

const BROKEN = `// 🎉 例 é
func.func @f(%x: i32) -> i64 attributes {my.note = "🎉🎉"} {
\treturn {my.note = "例🎉"} %x : i64
}`;

test("spans are right with a BOM, CRLF, tabs, emoji and any script", async ({ lab, page }) => {
  const saved = `\ufeff${BROKEN.replaceAll("\n", "\r\n")}`;
  const ways = [
    () => lab.openText(saved),
    () => lab.paste(saved),
    () =>
      page
        .locator(".pane-head input[type=file]")
        .setInputFiles({ name: "a.mlir", mimeType: "", buffer: Buffer.from(saved) }),
  ];
  for (const enter of ways) {
    await lab.openText(program("clean"));
    await expect(lab.verdict).toHaveText("Valid IR");
    await enter();
    await expect(lab.input.locator(".mark.error")).toHaveText("%x");
    await expect(lab.input.locator(".mark.related")).toHaveText("%x");
  }
});

test("a problem and its note jump to their own spans", async ({ lab }) => {
  await lab.openText(BROKEN);
  await lab.problems.getByRole("button", { name: "expects different type" }).click();
  await expect(lab.input).toBeFocused();
  expect(await lab.selection()).toBe("%x");
  await expect(lab.input.locator(".cm-activeLine")).toContainText("return");
  await lab.button("prior use here").click();
  await expect(lab.input.locator(".cm-activeLine")).toContainText("func.func");
});

test("IR with unknown ops is not called valid, and its text stays text", async ({ lab, page }) => {
  await lab.openText('"toy.a"() : () -> ()\n"toy.a"() : () -> ()\n"toy.<img src=x>"() : () -> ()');
  await expect(lab.verdict).toContainText("3 ops not checked");
  await expect(lab.verdict).toContainText("toy.a ×2");
  await expect(lab.verdict).toContainText("toy.<img src=x>");
  await expect(lab.verdict).not.toContainText(/valid/i);
  await expect(page.locator("img[src]")).toHaveCount(0);
});

test("an op's own location is named, beside its place in the input", async ({ lab }) => {
  await lab.openText('func.func @f() -> i32 {\n  return loc("model.py":12:4)\n}');
  await expect(lab.problems).toContainText(/2:3 .* from model\.py:12:4/);
});

test("typing at a marked line's end keeps the line break", async ({ lab, page }) => {
  await lab.openText("%a = arith.constant 1 : oop\n%b = arith.constant 2 : i8");
  await expect(lab.input.locator(".mark.error")).toBeVisible();
  await lab.input.press("End");
  for (const key of ["s", "Shift+ArrowLeft", "z", "ArrowRight", " ", "Shift+ArrowLeft", "Space", "Space"]) {
    await page.keyboard.press(key);
  }
  expect(await lab.text()).toBe("%a = arith.constant 1 : oopz\n  %b = arith.constant 2 : i8");
});

test("a note that two errors share is marked once", async ({ lab }) => {
  await lab.openText("%y = arith.constant 1\n".repeat(3));
  await expect(lab.verdict).toHaveText("2 errors");
  await expect(lab.input.locator(".mark.related")).toHaveCount(1);
});
