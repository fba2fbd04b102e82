// Playwright drives only its own build of Firefox, and Puppeteer the one that users have.
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { serveSite } from "./site.js";

const SOURCE = `func.func @f() -> i32 {
  %a = arith.constant 6 : i32
  %b = arith.muli %a, %a : i32
  return %b : i32
}`;

test("in Firefox the page runs passes, fixes an error, keeps a draft and works offline", async () => {
  test.skip(!process.env.FIREFOX, "set FIREFOX to the browser's path");
  test.slow();
  const site = await serveSite();
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1280, height: 800 });
    const shows = (selector, text) =>
      page.waitForFunction(
        (...[at, words]) => document.querySelector(at)?.textContent.includes(words),
        {},
        selector,
        text,
      );

    await page.goto(`${site.address}#ir=${encodeURIComponent(SOURCE)}&passes=canonicalize`);
    await shows("[aria-label=Result]", "arith.constant 36 : i32");

    await page.focus("[aria-label='Input IR']");
    await page.keyboard.type("func.func @g()\n");
    await shows(".verdict", "1 error");
    await page.locator("[aria-label=Fixes] button").click();
    await shows("[aria-label=Result]", "private @g");

    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.close();
    await page.reload();
    await shows("[aria-label=Result]", "private @g");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    site.close();
  }
});
