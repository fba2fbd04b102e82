import { expect, program, test } from "./playground.js";

const passes = (count) =>
  Array.from({ length: count }, (_, n) => ["canonicalize", "loop-invariant-code-motion"][n % 2]).join();
const SKIPS =
  "func.func @f(%c: i1) -> i1 {\n  cf.cond_br %c, ^a, ^b\n^a:\n  %x = arith.constant true\n  cf.br ^b\n^b:\n  return %x : i1\n}";

async function shareOfHeight(page) {
  return (await page.locator(".input .cm-editor:visible").boundingBox()).height / page.viewportSize().height;
}

/** Pairs of the page's parts, or of the controls in one bar, that lie over each other. */
function overlaps(page) {
  return page.evaluate(() => {
    const groups = [
      ".header, .input, .pipeline, .result, .problems",
      ":is(.header, .pane-head, .verdict-bar) > *, .pipeline > *",
    ];
    return groups.flatMap((selector) => {
      const parts = [...document.querySelectorAll(selector)].filter((it) =>
        it.checkVisibility({ visibilityProperty: true }),
      );
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      return parts.flatMap((part, index) =>
        parts
          .slice(index + 1)
          .filter((other) => meet(part.getBoundingClientRect(), other.getBoundingClientRect()))
          .map((other) => `${part.className} and ${other.className}`),
      );
    });
  });
}

test("the divider moves by pointer and by keyboard", async ({ lab, page }) => {
  await lab.open();
  const divider = page.getByRole("separator");
  await divider.hover();
  await page.mouse.down();
  const both = (await page.locator(".input").boundingBox()).width + (await lab.result.boundingBox()).width;
  await page.mouse.move(both * 0.3, 300);
  await page.mouse.up();
  await divider.press("ArrowRight");
  await expect(divider).toHaveAttribute("aria-valuenow", "35");
  expect((await page.locator(".input").boundingBox()).width).toBeCloseTo(both * 0.35, -1);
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
  await lab.choose(/^View$/, "light and dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("twelve or twenty passes leave the input at least 70% of a laptop's height", async ({ lab, page }) => {
  for (const count of [12, 20]) {
    await lab.openText(program("f"), passes(count));
    await expect(lab.steps).toHaveCount(count + 2);
    expect(await shareOfHeight(page)).toBeGreaterThanOrEqual(0.7);
    await expect(page.getByRole("combobox", { name: "Add a pass" })).toBeInViewport();
    expect(await overlaps(page)).toEqual([]);
  }
});

test("an error is said once, and its first fix is in view", async ({ lab, page }) => {
  await lab.openText(SKIPS, passes(12));
  await expect(lab.fixes.first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("does not dominate this use")).toHaveCount(1);
  await expect(page.getByText("Control can reach this use")).toHaveCount(1);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  test("held sideways, the input keeps 40% of the height beside an error", async ({ lab, page }) => {
    await lab.openText(SKIPS, passes(12));
    await expect(lab.problems.getByText("does not dominate this use")).toBeInViewport();
    expect(await shareOfHeight(page)).toBeGreaterThanOrEqual(0.4);
    expect(await overlaps(page)).toEqual([]);
    await lab.fixes.first().tap();
    await expect(lab.verdict).toHaveText("Valid IR");
  });

  test("each control is at least 40 pixels each way, and none is cut off", async ({ lab, page }) => {
    await lab.openText(SKIPS, "cse");
    await expect(lab.fixes.first()).toBeVisible();
    await lab.button("Show or hide the problems").tap();
    for (const width of [844, 390, 360]) {
      await page.setViewportSize({ width, height: 700 });
      const faulty = await page
        .locator(":is(button, summary, .switch, input.field, [role=combobox]):visible")
        .evaluateAll((all) =>
          all
            .filter((control) => {
              const { width, height, right } = control.getBoundingClientRect();
              return Math.min(width, height) < 40 || (right > innerWidth && !control.closest(".steps"));
            })
            .map((control) => control.outerHTML.slice(0, 90)),
        );
      expect(faulty, `${width} pixels wide`).toEqual([]);
    }
  });
});

test("long lines wrap and fold, the panes stack, and the choices outlast a reload", async ({ lab, page }) => {
  const values = Array.from({ length: 60 }, (_, n) => n).join(", ");
  const types = "tensor<1x224x224x3xf32>, ".repeat(8);
  await lab.openText(`%c = arith.constant dense<[${values}]> : tensor<60xi32>\nfunc.func private @f(${types}i1)`);
  const sticksOut = () => page.locator(".result .cm-scroller").evaluate((it) => it.scrollWidth > it.clientWidth);
  await expect(lab.result).toContainText("dense<…> : tensor<60xi32>");
  expect(await sticksOut()).toBe(false);
  await lab.input.getByText("…").click();
  await expect(lab.input).toContainText(values);
  await lab.choose("Export", "Copy the result");
  await expect.poll(() => lab.clipboard()).toContain(values);

  for (const name of ["Wrap long lines", "Fold long constants", "Stack the panes"]) await lab.flip(name);
  await page.reload();
  await expect(lab.result).toContainText(values);
  expect(await sticksOut()).toBe(true);
  const [input, result] = [await page.locator(".input").boundingBox(), await lab.result.boundingBox()];
  expect([result.x, result.y > input.y + input.height]).toEqual([input.x, true]);
});

test("what follows a very long folded part is drawn", async ({ lab }) => {
  const parameters = Array.from({ length: 2000 }, (_, n) => `%p${n}: tensor<4xf32>`).join(", ");
  await lab.openText("");
  await lab.paste(`func.func @wide(${parameters}) attributes {t.last} {\n  return\n}`);
  await expect(lab.result).toContainText("…) attributes {t.last}");
  await expect(lab.result.getByText("return")).toBeInViewport();
});

test("the first Tab leads to the input", async ({ lab, page }) => {
  await lab.open();
  await page.keyboard.press("Tab");
  await expect(lab.button("Skip to the input")).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(lab.input).toBeFocused();
});

test("each lesson has its task and its goal in view on a laptop, in an embed too", async ({
  lab,
  page,
  request,
  address,
}) => {
  test.slow();
  const lessons = await (await request.get(`${address}course/index.json`)).json();
  for (const [query, height] of [
    ["", 720],
    ["?embed", 640],
  ]) {
    await page.setViewportSize({ width: query ? 800 : 1280, height });
    for (const { id, title } of lessons) {
      await lab.open(`${query}#lesson=${id}`);
      await expect(page.getByRole("heading", { name: title, exact: true })).toBeInViewport();
      await expect.soft(page.locator(".task"), id).toBeInViewport({ ratio: 1, timeout: 2000 });
      const goal = page.getByRole("list", { name: "Goal" });
      await expect(goal).toBeVisible();
      await expect
        .soft(query ? goal.getByRole("listitem").first() : goal, id)
        .toBeInViewport({ ratio: query ? 0.2 : 0.99, timeout: 2000 });
    }
  }
});

test("About names the version and the real tools, and leads to the manual and the source", async ({
  lab,
  page,
  context,
  request,
}) => {
  await lab.open();
  await lab.button("About").click();
  await expect(page.getByText(/^irlab \d+\.\d+/)).toBeVisible();
  await expect(page.getByText(/follow mlir-opt 22/)).toBeVisible();
  const source = await page.getByRole("link", { name: "Source code" }).evaluate((link) => link.href);
  if (source.startsWith(lab.address)) expect((await request.get(source)).ok()).toBe(true);
  const opening = context.waitForEvent("page");
  await page.getByRole("link", { name: /^Manual/ }).click();
  const manual = await opening;
  await manual.getByRole("link", { name: "The page", exact: true }).click();
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("The page");
});
