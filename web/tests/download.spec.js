import { gzipSync } from "node:zlib";
import { expect, test } from "./playground.js";

const MOST_BYTES = 1_200_000;

test("the first result takes at most 1.2 MB after gzip", async ({ lab, page, context }) => {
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

test("a dialect family brings its own part of the core, and no other", async ({ lab, context }) => {
  const fetched = [];
  await context.route("**/*.part.wasm", (route) => {
    fetched.push(route.request().url().split("/").pop());
    return fetched.length === 1 ? route.continue() : route.abort();
  });
  await lab.openText('%0 = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>');
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(fetched[0]).toBe("tensorflow.part.wasm");
});
