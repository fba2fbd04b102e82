import { expect, test } from "./playground.js";

const PICK = `func.func @pick(%m: memref<3xf32>, %i: index) -> f32 {
  %x = memref.load %m[%i] : memref<3xf32>
  return %x : f32
}`;

test("a run fetches the evaluation, takes an array, and stops at an index out of bounds", async ({
  lab,
  page,
  context,
}) => {
  let isFetched = false;
  await context.route("**/evaluation.part.wasm", (route) => {
    isFetched = true;
    return route.continue();
  });
  await lab.openText(PICK);
  await expect(lab.verdict).toHaveText("Valid IR");
  expect(isFetched).toBe(false);

  await lab.button("Run a function").click();
  const panel = page.getByRole("group", { name: "Run a function" });
  await panel.getByRole("textbox", { name: "%m: memref<3xf32>" }).fill("[1.5, 2.5, 3.25]");
  await panel.getByRole("textbox", { name: "%i: index" }).fill("2");
  await expect(panel).toContainText("3.25");
  expect(isFetched).toBe(true);
  await panel.getByRole("textbox", { name: "%i: index" }).fill("3");
  await expect(panel).toContainText("memref.load on line 2 reaches the element [3] of an array whose sizes are [3]");
});
