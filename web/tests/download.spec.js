import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { countWorkers, expect, test } from "./playground.js";

const MOST_BYTES = 1_000_000;
const TENSORFLOW = '%0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>';

/** Lists the parts that are fetched before a run, and those that a run had to wait for halfway. */
async function watchParts(context) {
  const parts = { ahead: [], halfway: [] };
  await context.route("**/*.part.wasm", (route) => {
    const name = route.request().url().split("/").pop().replace(".part.wasm", "");
    // Hover, explanations and the timeline fetch this one whenever a result shows.
    if (name !== "tools") parts[route.request().resourceType() === "xhr" ? "halfway" : "ahead"].push(name);
    return route.continue();
  });
  return parts;
}

test("the first result takes at most 1.0 MB after gzip", async ({ lab, page, context }) => {
  const sizes = new Map();
  let isClosed = false;
  await context.route("**/*", async (route) => {
    if (isClosed) return route.abort();
    const response = await route.fetch();
    sizes.set(new URL(route.request().url()).pathname.split("/").pop(), gzipSync(await response.body()).length);
    // Whatever else the page asks for before it has a result counts too.
    if (route.request().url().endsWith("irlab-worker_bg.wasm")) {
      await page.waitForTimeout(1000);
      isClosed = true;
    }
    await route.fulfill({ response });
  });
  await lab.open();
  await expect(lab.verdict).toHaveText("Valid IR");
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  console.log(`${total} bytes until the first result:`, sizes);
  expect(total).toBeLessThanOrEqual(MOST_BYTES);
});

test("a TensorFlow link reaches its first result in its first worker, with no other family", async ({
  lab,
  page,
  context,
}) => {
  const [parts, workers] = [await watchParts(context), await countWorkers(page, "runs")];
  await lab.openText(TENSORFLOW, "canonicalize");
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(await workers()).toBe(1);
  expect(new Set(parts.ahead)).toEqual(new Set(["tensorflow"]));
  expect(parts.halfway).toEqual([]);
});

test("a part that nothing foretold is loaded during the run", async ({ lab, page, context }) => {
  const [parts, workers] = [await watchParts(context), await countWorkers(page, "runs")];
  await lab.openText(TENSORFLOW.replace("tf.", "\\74f."));
  await expect(lab.verdict).toHaveText("Valid IR");
  await expect(lab.result).toContainText('"tf.Const"() <{value');
  expect(parts.halfway).toContain("tensorflow");
  expect(await workers()).toBe(1);
});

test("a part that cannot be fetched matters only to an input that needs it", async ({ lab, context }) => {
  await context.route("**/tensorflow.part.wasm", (route) => route.abort());
  await lab.openText("// It once had a tf.Const.\nfunc.func private @f()");
  await expect(lab.verdict).toHaveText("Valid IR");
  await lab.paste(TENSORFLOW);
  await expect(lab.alert).toContainText("could not be loaded");
  await context.unroute("**/tensorflow.part.wasm");
  await lab.button("Try again").click();
  await expect(lab.verdict).toHaveText("Valid IR");
});

test("the manifest's words foretell the parts of each pass's example", async ({ lab, page, context }) => {
  test.slow();
  const parts = await watchParts(context);
  const unforeseen = [];
  const folder = new URL("../lessons/examples/90-each-pass/", import.meta.url);
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".mlir"))) {
    const text = readFileSync(new URL(file, folder), "utf8");
    await page.goto("about:blank");
    await lab.openText(text.replace(/^\/\/.*\n/gm, ""), text.match(/passes: (.*)/)[1]);
    await expect(lab.result, file).toContainText("module");
    unforeseen.push(...parts.halfway.splice(0).map((part) => `${file}: ${part}`));
  }
  expect(unforeseen).toEqual([]);
});
