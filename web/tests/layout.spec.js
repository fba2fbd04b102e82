import { expect, test } from "./playground.js";

test("the divider moves by pointer and by keyboard", async ({ lab, page }) => {
  await lab.open();
  const divider = page.getByRole("separator");
  await divider.hover();
  await page.mouse.down();
  await page.mouse.move(page.viewportSize().width * 0.3, 300);
  await page.mouse.up();
  await divider.press("ArrowRight");
  await expect(divider).toHaveAttribute("aria-valuenow", "35");
  expect((await lab.result.boundingBox()).x).toBeCloseTo(page.viewportSize().width * 0.35, -1);
});

test("menus work by keyboard, and Tab leaves the editor", async ({ lab, page }) => {
  await lab.open();
  await lab.button("Examples").press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(lab.result).toContainText("@merge");
  await expect(lab.button("Examples")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(lab.button("Examples")).toHaveAttribute("aria-expanded", "false");
  await lab.input.press("Tab");
  await expect(page.getByRole("separator")).toBeFocused();
});

test("on a phone the panes stack, and nothing sticks out", async ({ lab, page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await lab.open();
  const [input, result] = [await page.locator(".input").boundingBox(), await lab.result.boundingBox()];
  expect(result.y).toBeGreaterThan(input.y + input.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});

test("the chosen theme outlasts a reload", async ({ lab, page }) => {
  await lab.open();
  await lab.button("light and dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
