import { expect, Playground, test } from "./playground.js";

const PROGRAM = `func.func @pasted(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %a = arith.muli %same, %x : i32
  %b = arith.muli %x, %x : i32
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}
`;

test("paste, add passes, break a type, share", async ({ lab, page, browser }) => {
  await lab.open();
  await lab.typePasses("");
  await lab.paste(PROGRAM);
  await expect(lab.result).toContainText("@pasted");
  await expect(lab.result).toContainText("arith.constant 0");

  const picker = page.getByRole("combobox", { name: "Add a pass" });
  await picker.fill("canon");
  await picker.press("Enter");
  await expect(lab.result).not.toContainText("arith.constant");
  await expect(lab.result.getByText("arith.muli")).toHaveCount(2);
  await picker.fill("cse");
  await page.getByRole("option", { name: /^cse/ }).click();
  await expect(lab.pipeline).toHaveValue("canonicalize,cse");
  await expect(lab.result.getByText("arith.muli")).toHaveCount(1);
  await expect(lab.result).toContainText("7 → 4 ops");
  await expect(lab.verdict).toHaveText("Valid IR");

  await lab.input.getByText("i32").last().dblclick();
  await page.keyboard.type("i64");
  const message = "use of value '%sum' expects different type than prior uses: 'i64' vs 'i32'";
  await expect(lab.problems).toHaveCount(1);
  await expect(lab.problems).toContainText(`7:10 ${message}`);
  await expect(lab.input.locator(".mark.error")).toHaveText("%sum");
  await expect(page.getByText(message)).toHaveCount(1);
  await expect(lab.result).toContainText("Last good result");
  await expect(lab.result).toContainText("arith.muli");

  const link = await lab.share();
  expect(link).toBe(page.url());
  const stranger = await browser.newContext();
  const opened = await new Playground(await stranger.newPage(), link).open();
  await expect(opened.input).toContainText("return %sum : i64");
  await expect(opened.pipeline).toHaveValue("canonicalize,cse");
  await expect(opened.problems).toContainText(message);
  await stranger.close();
});

test("the page opens on an example that has run, and has more", async ({ lab }) => {
  await lab.open();
  await expect(lab.result).toContainText("arith.constant 6 : i32");
  await lab.choose("Examples", "does not dominate");
  await expect(lab.problems).toContainText("does not dominate this use");
  await expect(lab.result).not.toContainText("arith.constant 6");
});
