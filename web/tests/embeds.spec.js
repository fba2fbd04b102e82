import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, Playground, program, test } from "./playground.js";

const REVEAL_FILES = ["/reveal.js", "/reveal.css", "/plugin/highlight.js"];

/** Serves a page of somebody else's, on another loopback origin, for as long as `use` runs. */
async function withHost(body, use) {
  const server = createServer(({ url }, response) => {
    if (REVEAL_FILES.includes(url)) return response.end(readFileSync(`node_modules/reveal.js/dist${url}`));
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><meta charset="utf-8">${body}`);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  await use(`http://127.0.0.1:${server.address().port}/`).finally(() => server.close().closeAllConnections());
}

const sum = (n) => `func.func @f${n}() -&gt; i32 {
  %a = arith.constant ${n} : i32
  %b = arith.addi %a, %a : i32
  return %b : i32
}`;

test("one script tag makes ten playgrounds, each when it comes into view", async ({ page, address }) => {
  test.slow();
  const marks = [
    (code) => `<pre data-irlab data-passes="canonicalize">${code}</pre>`,
    (code) => `<pre><code class="language-irlab">${code}</code></pre>`,
    (code) => `<pre><div class="buttons">Copy</div><code class="language-mlir irlab hljs">${code}</code></pre>`,
    (code) => `<div class="language-irlab"><pre><code>${code.replaceAll("\n", "<br>")}</code></pre></div>`,
    (code) => `<pre><code>// irlab passes="canonicalize,cse" height=320\n${code}</code></pre>`,
  ];
  const blocks = Array.from(
    { length: 10 },
    (_, n) => `<section style="min-height: 150vh">${marks[n % 5](sum(n + 1))}</section>`,
  );
  const body = `<script defer src="${address}embed.js" data-passes="sccp"></script><p style="height: 200vh">Intro</p>
    ${blocks.join("")}<pre><code class="language-mlir">plain</code></pre>`;
  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith(address) && requests.push(request.url().slice(address.length)),
  );
  await withHost(body, async (host) => {
    await page.goto(host);
    expect(requests).toEqual(["embed.js"]);
    for (const [n, section] of (await page.locator("section").all()).entries()) {
      await expect(page.locator("iframe")).toHaveCount(n);
      await section.evaluate((element) => element.scrollIntoView());
      const embed = new Playground(section.frameLocator("iframe"));
      await expect(embed.result).toContainText(`arith.constant ${2 * (n + 1)} : i32`, { timeout: 30_000 });
      await expect(embed.pipeline).toHaveValue(["canonicalize", "sccp", "sccp", "sccp", "canonicalize,cse"][n % 5]);
      expect(await embed.text()).toBe(sum(n + 1).replace("&gt;", ">"));
    }
    await expect(page.locator("pre")).toHaveText(["plain"]);

    const [first, second] = [0, 1].map((n) => new Playground(page.frameLocator(`iframe >> nth=${n}`)));
    await first.input.fill("oops");
    await expect(first.verdict).toContainText("1 error");
    await expect(second.verdict).toHaveText("Valid IR");
    await first.button("Reset").click();
    await expect(first.verdict).toHaveText("Valid IR");
  });
});

const NOTED = sum(1).replace("\n", "\n  // A note.\n\n");

test("a reveal.js block with line numbers keeps its lines", async ({ page, address }) => {
  const slide = (
    numbers,
  ) => `<section><pre data-irlab><code class="language-llvm" data-trim data-line-numbers="${numbers}">
${NOTED.replace(/^/gm, "      ")}
    </code></pre></section>`;
  // The script is added once the deck has highlighted its blocks.
  const body = `<link rel="stylesheet" href="/reveal.css">
    <div class="reveal"><div class="slides">${slide("")}${slide("1|2-3")}</div></div>
    <script src="/reveal.js"></script><script src="/plugin/highlight.js"></script>
    <script>Reveal.initialize({ plugins: [RevealHighlight], transition: "none" })</script>`;
  await withHost(body, async (host) => {
    await page.goto(host);
    await expect(page.locator("table.hljs-ln")).toHaveCount(3);
    await page.addScriptTag({ url: `${address}embed.js` });
    for (const index of [0, 1]) {
      await page.evaluate((index) => Reveal.slide(index), index);
      const embed = new Playground(page.locator("section").nth(index).frameLocator("iframe"));
      await expect(embed.verdict).toHaveText("Valid IR");
      expect((await embed.text()).trimEnd()).toBe(NOTED.replace("&gt;", ">"));
    }
  });
});

test("a block with an element for each line keeps its lines, without their numbers", async ({ page, address }) => {
  const each = (wrap, between = "") => NOTED.split("\n").map(wrap).join(between);
  const blocks = [
    each((line) => `<div>${line.replaceAll(" ", "&nbsp;")}</div>`),
    each((line, n) => `<div><div class="gutter">${n + 1}</div><div>${line || "<br>"}</div></div>`, "\n"),
    each((line, n) => `<span class="line"><span class="ln">${n + 1}</span><span>${line}\n</span></span>`),
    each((line) => `<span class="line">${line}</span>`, "\n"),
  ];
  const body = blocks.map((block) => `<pre data-irlab><code>${block}</code></pre>`).join("");
  await withHost(`<script defer src="${address}embed.js"></script>${body}`, async (host) => {
    await page.goto(host);
    for (const index of blocks.keys()) {
      await page
        .locator("body > :not(script)")
        .nth(index)
        .evaluate((block) => block.scrollIntoView());
      const embed = new Playground(page.frameLocator(`iframe >> nth=${index}`));
      await expect(embed.verdict).toHaveText("Valid IR");
      expect((await embed.text()).trimEnd()).toBe(NOTED.replace("&gt;", ">"));
    }
  });
});

test("an embed neither shows nor touches the visitor's drafts or history", async ({ page, context, address }) => {
  const lab = await new Playground(page, address).open();
  await lab.paste(program("private_draft"));
  await lab.share();
  const snippet = await page.getByLabel("HTML of the embed").inputValue();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  expect(before).toContain("private_draft");

  const visitor = await context.newPage();
  await withHost(`${snippet}<iframe src="${address}" width="900" height="400"></iframe>`, async (host) => {
    await visitor.goto(host);
    const [shared, bare] = [0, 1].map((n) => new Playground(visitor.frameLocator(`iframe >> nth=${n}`)));
    await expect(shared.result).toContainText("@private_draft");
    await expect(bare.verdict).toHaveText("Valid IR");
    expect(await bare.text()).not.toContain("private_draft");
    await expect(bare.button("Drafts")).toHaveCount(0);

    const steps = await visitor.evaluate(() => history.length);
    await shared.input.fill(program("edited"));
    await expect(shared.result).toContainText("@edited");
    await expect(shared.alert).toHaveCount(0);
    const [full] = await Promise.all([context.waitForEvent("page"), shared.button("Open in irlab").click()]);
    await expect(new Playground(full).result).toContainText("@edited");
    await expect(new Playground(full).button("Drafts")).toBeVisible();
    expect(await visitor.evaluate(() => history.length)).toBe(steps);
    await visitor.close();
  });
  expect(await stored()).toBe(before);
});

test("presenting has large type and no header, and survives a reload", async ({ lab, page }) => {
  await lab.openText(program("f"));
  const size = () => lab.input.evaluate((editor) => Number.parseFloat(getComputedStyle(editor).fontSize));
  const usual = await size();
  await lab.choose(/^View$/, "Present");
  await page.reload();
  await expect(lab.result).toContainText("@f");
  expect(await size()).toBeGreaterThan(1.5 * usual);
  await expect(lab.button("Examples")).toHaveCount(0);
  await lab.button("Stop presenting").click();
  await lab.choose(/^View$/, "Present");
  await lab.button(/^View$/).click();
  await page.keyboard.press("Escape");
  await expect(lab.button("Stop presenting")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(lab.button("Examples")).toBeVisible();
  expect(await size()).toBe(usual);
  expect(await lab.share()).not.toContain("present");
});
