import { readFile } from "node:fs/promises";
import { expect, test } from "./playground.js";

const TEXT = `func.func @"<b>&pick"(%c: i1, %x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  cf.cond_br %c, ^then, ^join(%x : i32)
^then:
  %same = arith.addi %x, %zero : i32
  %more = call @next(%same) : (i32) -> i32
  cf.br ^join(%more : i32)
^join(%out: i32):
  return %out : i32
}
func.func private @next(i32) -> i32
`;

const nodes = (page) => page.locator(".graph").getByRole("option");
const selected = (page) => page.locator(".graph").getByRole("option", { selected: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("control flow is linked to the text both ways, and has its dominators", async ({ lab, page }) => {
  await lab.openText(TEXT);
  await press(page, "Graph");
  await expect(nodes(page)).toHaveText([/entry of/, /\^then/, /\^join/]);
  await page.getByLabel("Dominators").check();
  await expect(page.locator(".dominates")).toHaveCount(2);
  await expect(nodes(page).last()).toHaveAccessibleName(/dominated by entry/);
  await lab.input.getByText("arith.addi").click();
  await expect(selected(page)).toContainText("^then");
  await nodes(page).last().click();
  await expect(lab.input.locator(".line-graphed")).toContainText("^join(%out");
  await page.keyboard.press("ArrowUp");
  await expect(lab.input.locator(".line-graphed")).toHaveText("^then:");
  await page.keyboard.press("Enter");
  await expect(lab.input).toBeFocused();
});

test("data flow follows edits and steps, and a link keeps the choice", async ({ lab, page }) => {
  await lab.open(`#ir=${encodeURIComponent(TEXT)}&passes=canonicalize&graph=data`);
  await expect(nodes(page).filter({ hasText: "arith.addi" })).toHaveCount(1);
  await lab.paste(TEXT.replace("addi", "subi"));
  await expect(nodes(page).filter({ hasText: "arith.subi" })).toHaveCount(1);
  await page.getByRole("group", { name: "What is drawn" }).getByRole("button", { name: "Result" }).click();
  await expect(nodes(page).filter({ hasText: "arith.subi" })).toHaveCount(0);
  await nodes(page).filter({ hasText: "= func.call" }).click();
  await expect(lab.result.locator(".line-graphed")).toContainText("call @next");
  await page.goto("about:blank");
  await lab.open(`#ir=${encodeURIComponent(TEXT)}&passes=canonicalize&step=1&diff=1`);
  await press(page, "Graph");
  await press(page, "Data flow");
  const link = await lab.share();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(nodes(page).filter({ hasText: "= func.call" })).toHaveCount(1);
  await expect(nodes(page).filter({ hasText: "arith.addi" })).toHaveCount(0);
});

test("calls are saved as SVG, in which names stay text", async ({ lab, page }) => {
  await lab.open(`#ir=${encodeURIComponent(TEXT)}&graph=calls`);
  await expect(nodes(page)).toHaveText([/@"<b>&pick"/, /@next/]);
  const saving = page.waitForEvent("download");
  await press(page, "Save as SVG");
  const svg = await readFile(await (await saving).path(), "utf8");
  const headings = (svg) =>
    [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll(".heading")].map(
      (each) => each.textContent,
    );
  expect(await page.evaluate(headings, svg)).toEqual(['@"<b>&pick"', "@next"]);
});

test("a large function shows the neighbourhood of the cursor, which pans and zooms", async ({ lab, page }) => {
  const ops = Array.from({ length: 500 }, (_, n) => `  %v${n + 1} = math.sin %v${n} : f32\n`).join("");
  await lab.open(`#ir=${encodeURIComponent(`func.func @f(%v0: f32) {\n${ops}  return\n}`)}&graph=data`);
  await expect(page.getByText(/Data flow of @f: \d+ of 501 nodes/)).toBeVisible();
  await lab.input.press("ControlOrMeta+End");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(selected(page)).toContainText("%v500");
  await expect(selected(page)).toBeInViewport();

  const before = await selected(page).boundingBox();
  await page.mouse.move(before.x + 10, before.y - 300);
  await page.mouse.down();
  await page.mouse.move(before.x + 10, before.y - 200, { steps: 4 });
  await page.mouse.up();
  expect((await selected(page).boundingBox()).y).toBeCloseTo(before.y + 100, -1);
  await press(page, "Zoom in");
  expect((await selected(page).boundingBox()).width / before.width).toBeCloseTo(1.25, 1);
  await press(page, "Fit to the pane");
  await expect(nodes(page).first()).toBeInViewport();
});

test("a stablehlo.while is drawn as a loop", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(`func.func @spin(%go: tensor<i1>) {
  %0 = stablehlo.while(%on = %go) : tensor<i1>
  cond {
    stablehlo.return %on : tensor<i1>
  } do {
    stablehlo.return %on : tensor<i1>
  }
  return
}`);
  await lab.button("Graph").click();
  const node = (name) => page.getByRole("option", { name });
  await expect(node(/^entry of @spin.*leads to stablehlo.while cond$/)).toBeVisible();
  await expect(node(/^stablehlo.while cond.*leads to stablehlo.while body, after stablehlo.while/)).toBeVisible();
  await expect(node(/^stablehlo.while body.*leads to stablehlo.while cond(;|$)/)).toBeVisible();
});
