import { countWorkers, expect, program, test } from "./playground.js";

// Put in front of the real worker, to make it misbehave on request.
const SABOTEUR = `addEventListener("message", (event) => {
  const [kind, text] = [["run", "explain"][event.data[0]], new TextDecoder().decode(event.data)];
  const source = kind === "run" ? text : "";
  if (source.includes("@trap") || (kind === "explain" && text.includes("@riddle"))) {
    event.stopImmediatePropagation();
    throw new Error("trapped on purpose");
  }
  if (source.includes("@hang")) event.stopImmediatePropagation();
});`;

async function sabotage(context) {
  await context.route("**/loader.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: SABOTEUR + (await response.text()) });
  });
}

test("a worker that traps is replaced, once", async ({ lab, page, context }) => {
  await sabotage(context);
  const workers = await countWorkers(page, "runs");
  await page.clock.install();
  await lab.openText(program("trap"));
  await expect(lab.alert).toContainText("crashed on this input");
  await expect(lab.verdict).toHaveText("Not checked");
  await page.clock.runFor(60_000);
  await lab.paste(program("fine"));
  await expect(lab.result).toContainText("@fine");
  expect(await workers()).toBe(2);
});

test("a worker that overruns is stopped, and sooner if the input has changed", async ({ lab, page, context }) => {
  await sabotage(context);
  await page.clock.install();
  await lab.open();
  await lab.paste(program("hang"));
  await expect(lab.result).toHaveAttribute("aria-busy", "true");
  await lab.paste(program("fine"));
  await expect(lab.result).toContainText("@fine");

  await lab.paste(program("hang"));
  await expect(lab.result).toHaveAttribute("aria-busy", "true");
  await page.clock.runFor(21_000);
  await expect(lab.alert).toContainText("took over 20 seconds");
  await expect(lab.result).toContainText("Last good result");
});

test("a trap while explaining leaves the verdict alone", async ({ lab, context }) => {
  await sabotage(context);
  await lab.openText("func.func @riddle()");
  await expect(lab.explanation).toContainText("could not work out a picture or a fix");
  await expect(lab.verdict).toHaveText("1 error");
  await lab.paste("func.func @plain()");
  await expect(lab.fixes.first()).toContainText("private");
});

test("a core that does not load can be tried again", async ({ lab, context }) => {
  await context.route("**/irlab-worker_bg.wasm", (route) => route.abort(), { times: 1 });
  await lab.open();
  await expect(lab.alert).toContainText("could not be loaded");
  await lab.button("Try again").click();
  await expect(lab.verdict).toHaveText("Valid IR");
});

test("a long run says what it is doing, and can be stopped", async ({ lab, page, context }) => {
  await sabotage(context);
  await lab.open();
  await lab.paste(program("hang"));
  await expect(lab.result).toContainText(/Reading and verifying\s*\d+ s/);
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await expect(lab.alert).toContainText("You stopped this run");
  await lab.paste(program("fine"));
  await expect(lab.result).toContainText("@fine");
});
