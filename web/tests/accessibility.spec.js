// Each view in both themes and at a phone's width: axe-core finds nothing serious, and nothing sticks out.
import AxeBuilder from "@axe-core/playwright";
import { expect, program, test } from "./playground.js";

const FOLDS =
  "func.func @f(%x: i32) -> i32 {\n  %z = arith.constant 0 : i32\n  %y = arith.addi %x, %z : i32\n  return %y : i32\n}";
const SKIPS =
  "func.func @f(%c: i1) -> i1 {\n  cf.cond_br %c, ^a, ^b\n^a:\n  %x = arith.constant true\n  cf.br ^b\n^b:\n  return %x : i1\n}";

const menu = (name) => async (lab) => {
  await lab.open();
  await lab.button(name).first().click();
};

const explained = (text) => async (lab) => {
  await lab.openText(text);
  await expect(lab.page.getByRole("figure").first()).toBeVisible();
};

const staticPage = (path) => (lab) => lab.page.goto(lab.address + path);

const VIEWS = {
  "the first page": (lab) => lab.open(),
  "the examples": menu("Examples"),
  "the course": menu("Learn"),
  "the view's options": menu(/^View$/),
  about: menu("About"),
  "the card of a pass": menu("Options of"),
  "the ready-made pipelines": menu("Ready-made"),
  "the pipeline's text": menu("As text"),
  "passes that are off, missing and idle": async (lab) => {
    await lab.openText(
      `// CHECK: @f\n// CHECK: nowhere\n// CHECK: return\n${FOLDS}`,
      "!cse,!gpu-kernel-outlining,sccp,inline",
    );
    await lab.steps.nth(4).click();
  },
  "the manual": staticPage("manual/page.html"),
  "the pass picker": async (lab) => {
    await lab.open();
    await lab.page.getByRole("combobox", { name: "Add a pass" }).click();
  },
  "a graph": async (lab) => {
    await lab.open(`#ir=${encodeURIComponent(FOLDS)}&graph=data`);
    await lab.page.locator(".graph").getByRole("option").first().click();
  },
  "a hover card": async (lab) => {
    await lab.openText(FOLDS);
    await lab.input.getByText("arith.addi").hover();
    await expect(lab.page.getByRole("tooltip")).toBeVisible();
  },
  "the dialect tab": async (lab) => {
    await lab.open(`#ir=d.a&dialect=${encodeURIComponent("dialect d\nop a: Puer")}`);
    await lab.page.getByRole("tab", { name: "Dialect" }).click();
    await expect(lab.problems.first()).toContainText("Puer");
  },
  "an offer to extract": async (lab) => {
    await lab.openText(`Why?\n\`\`\`mlir\n${FOLDS}\n\`\`\``);
    await expect(lab.button("Extract")).toBeVisible();
  },
  "a log of passes": async (lab) => {
    await lab.openText(
      ["CSE", "SCCP"].map((pass) => `// -----// IR Dump After ${pass} //----- //\n${FOLDS}\n\n`).join(""),
    );
    await expect(lab.button("Open in the editor")).toBeVisible();
  },
  presenting: async (lab) => {
    await lab.open();
    await lab.choose(/^View$/, "Present");
    await expect(lab.button("Stop presenting")).toBeVisible();
  },
  "an embed": async ({ page, address }) => {
    await page.goto(`${address}deployment.txt`);
    await page.evaluate(
      (html) => {
        document.documentElement.lang = "en";
        document.title = "A blog";
        document.body.innerHTML = html;
      },
      `<iframe title="irlab" style="width: 95%; height: 500px" src="${address}#ir=${encodeURIComponent(SKIPS)}"></iframe>`,
    );
    await expect(page.frameLocator("iframe").locator(".verdict")).toHaveText("1 error");
  },
  "the op reference": async (lab) => {
    await lab.page.goto(`${lab.address}ops/index.html`);
    // Its rows are all alike, and axe-core takes a minute over all of them.
    await lab.page.evaluate(() => {
      for (const row of document.querySelectorAll("li:nth-child(n + 4)")) row.remove();
    });
  },
  "a dialect's ops": staticPage("ops/cf.html"),
  "the drafts": async (lab) => {
    await lab.open();
    await lab.paste(program("mine"));
    await lab.button("Drafts").click();
  },
  sharing: async (lab) => (await lab.open()).share(),
  "a notice, and ops that are not checked": async (lab) => {
    await lab.openText("t.op");
    await lab.open("#ir=%0");
  },
  "a block graph": explained(SKIPS),
  "two signatures": explained("func.func @f(%x: i32) -> (i64, i32) {\n  return %x, %x : i32, i32\n}"),
  "region boxes": explained("%x = arith.constant 1 : i32\nfunc.func @f() -> i32 {\n  return %x : i32\n}"),
  "a test file and a misspelt pass": (lab) => lab.openText("// expected-error@+1 {{public}}\nfunc.func @f()", "cze"),
  "a rewrite's diff": async (lab) => {
    await lab.open(`#ir=${encodeURIComponent(FOLDS)}&passes=canonicalize,cse&step=1&rewrite=1&diff=1`);
    await expect(lab.result).toContainText("- ");
  },
  "running a function": async (lab) => {
    await lab.openText(FOLDS, "canonicalize");
    await lab.button("Run a function").click();
    await expect(lab.page.getByText("After the passes")).toBeVisible();
  },
  "stepping through a run": async (lab) => {
    await lab.open();
    await lab.choose("Examples", "Step through a matrix product");
    await lab.button(/^Step through$/).click();
    await lab.page.getByRole("slider").fill("4");
    await expect(lab.page.getByRole("cell", { name: "1" }).and(lab.page.getByTitle("read"))).toBeVisible();
  },
  "a fault in a run": async (lab) => {
    await lab.open();
    await lab.choose("Examples", "A use after free");
    await expect(lab.picture("A buffer is used only while it lives")).toBeVisible();
  },
  "a wrong rewrite": async (lab) => {
    await lab.open();
    await lab.choose("Examples", "A wrong rewrite");
    await lab.button("Check every step").click();
    await expect(lab.page.getByText("first to differ")).toBeVisible();
  },
  "a lesson": async (lab) => {
    await lab.open("#lesson=ssa");
    await expect(lab.page.getByRole("list", { name: "Goal" })).toBeVisible();
  },
  "writing an exercise": async (lab) => {
    await lab.openText(FOLDS);
    await lab.choose("Learn", "Write an exercise");
    await expect(lab.page.getByRole("textbox", { name: "Title" })).toBeVisible();
  },
  "the rules' index": staticPage("rules/index.html#q=dominate"),
  "a rule's page": staticPage("rules/ssa.dominance.html"),
};

async function faults(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
  const overhang = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return overhang > 0 ? [...found, `${overhang} pixels stick out`] : found;
}

test.use({ reducedMotion: "reduce" });

for (const [name, show] of Object.entries(VIEWS)) {
  test(`accessible: ${name}`, async ({ lab, page }) => {
    await show(lab);
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 1280],
      ["light", 360],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await page.evaluate(() =>
        Promise.allSettled(
          document
            .getAnimations()
            .filter((it) => it instanceof CSSTransition)
            .map((it) => it.finished),
        ),
      );
      expect.soft(await faults(page), `${colorScheme}, ${width} pixels wide`).toEqual([]);
    }
  });
}

test("the main job is done by keyboard alone, and the focus always shows", async ({ lab, page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; !(await target.evaluate((it) => it === document.activeElement)); presses++) {
      expect(presses, "Tab never gets there").toBeLessThan(80);
      await page.keyboard.press("Tab");
      const unmarked = await page.evaluate(() => {
        const focused = document.activeElement;
        const isPlain = getComputedStyle(focused).outlineStyle === "none";
        return focused.matches("button, a, summary") && isPlain ? focused.outerHTML : null;
      });
      expect(unmarked).toBeNull();
    }
  };
  await lab.openText("");
  await tabTo(lab.input);
  await page.keyboard.insertText(FOLDS.replace("%x, %z", "%x, %zz"));
  await expect(lab.fixes.first()).toBeVisible();
  await tabTo(lab.fixes.first());
  await page.keyboard.press("Enter");
  await expect(lab.verdict).toHaveText("Valid IR");

  await tabTo(page.getByRole("combobox", { name: "Add a pass" }));
  await page.keyboard.type("canonicalize");
  await page.keyboard.press("Enter");
  await expect(lab.result).toContainText("return %arg0");
  await tabTo(lab.button("Share"));
  await page.keyboard.press("Enter");
  await expect(page.getByText("Link copied")).toBeVisible();
});

test("no control is cut off, at any width", async ({ lab, page }) => {
  await lab.open();
  for (const width of [320, 360, 390, 420, 480, 600, 770, 820, 900, 1000]) {
    await page.setViewportSize({ width, height: 800 });
    const overfull = await page
      .locator("html, .header, .pane-head")
      .evaluateAll((bars) => bars.filter((bar) => bar.scrollWidth > bar.clientWidth).map((bar) => bar.className));
    expect.soft(overfull, `${width} pixels wide`).toEqual([]);
  }
});
