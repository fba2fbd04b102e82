// Playwright drives only its own build of Firefox, and Puppeteer the one that users have.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { serveSite } from "./site.js";

const SOURCE = `func.func @f() -> i32 {
  %a = arith.constant 6 : i32
  %b = arith.muli %a, %a : i32
  return %b : i32
}`;

async function inFirefox(use) {
  test.skip(!process.env.FIREFOX, "set FIREFOX to the browser's path");
  test.slow();
  const site = await serveSite();
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1280, height: 720 });
    const shows = (selector, text) =>
      page.waitForFunction(
        (...[at, words]) => document.querySelector(at)?.textContent.includes(words),
        {},
        selector,
        text,
      );
    await use({ page, site, shows });
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    site.close();
  }
}

test("in Firefox the page runs passes, fixes an error, keeps a draft and works offline", () =>
  inFirefox(async ({ page, site, shows }) => {
    await page.goto(`${site.address}#ir=${encodeURIComponent(SOURCE)}&passes=canonicalize`);
    await shows("[aria-label=Result]", "arith.constant 36 : i32");

    await page.focus("[aria-label='Input IR']");
    await page.keyboard.type("func.func @g()\n");
    await shows(".verdict", "1 error");
    await page.locator("[aria-label=Fixes] button").click();
    await shows("[aria-label=Result]", "private @g");

    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    // Firefox reports a download that a reload cuts short as an error of the page.
    await page.waitForNetworkIdle();
    site.close();
    await page.reload();
    await shows("[aria-label=Result]", "private @g");
  }));

test("in Firefox the pipeline, its menus and an error are accessible and fit the window", () =>
  inFirefox(async ({ page, site, shows }) => {
    const passes = Array(6).fill("cse,canonicalize").join();
    await page.goto(`${site.address}#ir=${encodeURIComponent(SOURCE)}&passes=${passes}`);
    await shows("[aria-label=Timeline]", "no change");
    await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    const faults = () =>
      page.evaluate(async () => {
        const { violations } = await axe.run({ resultTypes: ["violations"] });
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        const isOutside = (part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
        };
        const outside = [...document.querySelectorAll(".panel, .pane, .pipeline, .problems")].filter(isOutside);
        return [
          ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
          ...outside.map((part) => part.className),
        ];
      });
    const inputShare = () => page.$eval(".input .texts", (texts) => texts.offsetHeight / innerHeight);
    expect(await inputShare()).toBeGreaterThanOrEqual(0.7);

    for (const menu of [".view", ".about", ".export", ".ready-made", "li:nth-child(13) .pass-card"]) {
      await page.click(`${menu} > button`);
      await page.waitForSelector(".panel:popover-open");
      expect(await faults(), menu).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await page.click("[data-pass='1']");
    await shows("[aria-label=Rewrites]", "canonicalize made");
    await page.keyboard.press("Delete");
    await page.waitForFunction(() => document.querySelectorAll("[data-pass]").length === 11);

    await page.focus("[aria-label='Input IR']");
    await page.keyboard.type("func.func @g()\n");
    await page.waitForSelector("[aria-label=Explanation][aria-busy=false] .answer:not(.outdated) .fix");
    await page.setViewport({ width: 844, height: 390 });
    expect(await inputShare()).toBeGreaterThanOrEqual(0.4);
    expect(await faults()).toEqual([]);
  }));
