import { deflateSync, inflateSync } from "node:zlib";
import { expect, Playground, program, test } from "./playground.js";

const DOUBLE = "func.func @f(%x: i32) -> i32 {\n  %y = arith.addi %x, %x : i32\n  return %y : i32\n}\n";

const column = (page, name = "Lesson") => page.getByRole("complementary", { name });
const goal = (page) => page.getByRole("list", { name: "Goal" });
const solved = (page) => page.getByText("Solved", { exact: true });
const link = (state) => `#v1=${deflateSync(JSON.stringify(state)).toString("base64url")}`;

async function elsewhere(browser, address) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  return new Playground(await context.newPage(), address).open();
}

async function copyLink(lab, label) {
  await lab.button(label).click();
  await expect(lab.page.getByText("Link copied")).toBeVisible();
  return lab.clipboard();
}

test("a lesson is finished, and the work and the progress are kept", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(program("my_own_work"));
  await lab.choose("Learn", "Values are defined once");
  await expect(column(page).getByRole("heading", { name: "Values are defined once" })).toBeVisible();
  await expect(goal(page)).toContainText("redefinition of SSA value '%y'");

  await lab.paste("func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n");
  await expect(goal(page)).toContainText("It returns 2.");
  await page.reload();
  await expect(goal(page)).toContainText("It returns 2.");

  await column(page).getByText("Hint 1").click();
  await expect(column(page).getByText("Three ops define")).toBeVisible();
  await column(page).getByText("Solution", { exact: true }).click();
  await lab.paste(await column(page).locator("details pre").textContent());
  await expect(solved(page)).toBeVisible();
  await lab.button("Next: Types").click();
  await expect(lab.input).toContainText("@brighten");
  await expect(solved(page)).toBeHidden();

  await lab.button("Lesson 3 of").click();
  await expect(lab.button(/Values are defined once.*solved/)).toBeVisible();
  await expect(page.getByRole("img", { name: "solved" })).toHaveCount(1);
  await page.goto("about:blank");
  await lab.open("#lesson=ssa");
  await expect(lab.input).toContainText("%square");

  await lab.button("Start over").click();
  await expect(lab.input).toContainText("%y = arith.addi %y");
  await page.goBack();
  await expect(lab.input).toContainText("%square");
  await lab.choose("Drafts", /^func.func @my_own_work/);
  await expect(lab.input).toContainText("@my_own_work");
  await expect(column(page)).toBeHidden();
});

test("the one-hour path is marked in the list, and leads past the other lessons", async ({ lab, page }) => {
  await lab.open();
  await lab.button("Learn").click();
  await expect(lab.button(/short course$/)).toHaveCount(11);
  await lab.button(/Values are defined once.*short course/).click();

  await column(page).getByText("Solution", { exact: true }).click();
  await lab.paste(await column(page).locator("details pre").textContent());
  await expect(lab.button("Next: Types")).toBeVisible();
  await lab.button("Short course: Blocks and their arguments").click();
  await expect(lab.input).toContainText("@abs");
});

test("someone who has skipped lessons is led along the short course, and told where it ends", async ({ lab, page }) => {
  const solve = async (id, editor) => {
    await lab.open(`#lesson=${id}`);
    await column(page).getByText("Solution", { exact: true }).click();
    const solution = await column(page).locator("details pre").last().textContent();
    await page.evaluate((text) => navigator.clipboard.writeText(text), solution);
    await page.getByRole("textbox", { name: editor }).press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+v");
  };
  await solve("blocks", "Input IR");
  await expect(column(page).locator(".goal button")).toHaveText(["Short course: Dominance", /^Next: /]);
  await solve("own-op", "Dialect definitions");
  await expect(column(page)).toContainText("That was the last lesson of the short course.");
  await expect(lab.button("Go back: The anatomy of an op")).toBeVisible();
});

test("a lesson resumes on the newer of two tabs' work", async ({ lab, context, address }) => {
  const note = async (tab, words) => {
    await expect(tab.input).toContainText("arith.addi");
    await tab.input.press("ControlOrMeta+End");
    await tab.page.keyboard.insertText(`\n// ${words}`);
    await tab.button("Drafts").click();
    await tab.page.keyboard.press("Escape");
  };
  await lab.open("#lesson=ssa");
  await note(lab, "older");
  const second = await new Playground(await context.newPage(), address).open("#lesson=ssa");
  await note(second, "newer");
  await second.page.goto("about:blank");
  await lab.flip("Generic form");
  await lab.page.goto("about:blank");

  for (const fragment of ["#lesson=ssa", ""]) {
    const third = await new Playground(await context.newPage(), address).open(fragment);
    await expect(third.input).toContainText("// newer");
  }
});

test("somebody else's answer to a lesson never touches the progress", async ({ lab, page }) => {
  await lab.open("#lesson=ssa");
  await column(page).getByText("Solution", { exact: true }).click();
  const source = `// theirs\n${await column(page).locator("details pre").textContent()}`;
  await lab.input.press("ControlOrMeta+End");
  await page.keyboard.insertText("\n// mine");

  await page.goto("about:blank");
  await lab.open(link({ lesson: "ssa", source }));
  await lab.flip("Generic form");
  await lab.typePasses("cse");
  await lab.typePasses("");
  await page.reload();
  await expect(solved(page)).toBeVisible();
  await lab.button("Start over").click();
  await expect(lab.input).toContainText("%y = arith.addi %y");

  await lab.choose("Learn", "Values are defined once");
  await expect(lab.input).toContainText("// mine");
  await lab.button("Learn").click();
  await expect(lab.button("The anatomy of an op")).toBeVisible();
  await expect(page.getByRole("img", { name: "solved" })).toHaveCount(0);
});

test("Start over promises to keep the work only where it does", async ({ lab, page }) => {
  const exercise = link({ source: DOUBLE, exercise: { goal: "verify", start: { source: DOUBLE } } });
  await lab.open(`?embed${exercise}`);
  await expect(page.locator(".lesson-end")).toHaveText("Start overThis discards your edits.");
  await lab.open(exercise);
  await lab.paste(program("attempt"));
  await expect(page.locator(".lesson-end")).toHaveText("Start overYour work stays under Drafts.");
  await lab.button("Start over").click();
  await expect(lab.input).toContainText("arith.addi");
  await lab.button("Drafts").click();
  await page.locator(".draft code").nth(1).click();
  await expect(lab.input).toContainText("@attempt");
});

test("a lesson about passes is solved in the pipeline, and not in the input", async ({ lab, page }) => {
  await lab.open("#lesson=cse");
  await expect(goal(page)).toContainText("Nothing matches");
  await lab.typePasses("canonicalize,cse,canonicalize");
  await expect(solved(page)).toBeVisible();
  await lab.paste("func.func @nothing() -> i32 {\n  %0 = arith.constant 0 : i32\n  return %0 : i32\n}");
  await expect(goal(page)).toContainText("This exercise is about the passes.");
  await expect(solved(page)).toBeHidden();
});

test("in the last lesson the student's own rules reject a program", async ({ lab, page }) => {
  await lab.open("#lesson=own-rule");
  await expect(goal(page)).toContainText("It still accepts @inner and @outer.");
  await page.getByRole("tab", { name: "Dialect" }).click();
  await page.getByRole("textbox", { name: "Dialect definitions" }).press("ControlOrMeta+End");
  await page.keyboard.insertText('  rule dim(lhs, 1) == dim(rhs, 0) "does not fit"\n');
  await expect(lab.problems).toHaveText([/'toy.matmul' op does not fit/]);
  await expect(goal(page)).toContainText("It still accepts @outer.");
  await page.keyboard.insertText('  rule dim(result, 0) == dim(lhs, 0) "has other rows"\n');
  await expect(goal(page)).toContainText(/It accepts "toy.matmul".*which is wrong/);
  await page.keyboard.insertText('  rule dim(result, 1) == dim(rhs, 1) "has other columns"\n');
  await expect(solved(page)).toBeVisible();
});

test("a lesson that cannot be loaded says so, and can be tried again", async ({ lab, context }) => {
  await context.route("**/course/types.json", (route) => route.abort(), { times: 1 });
  await lab.open("#lesson=types");
  await expect(lab.alert).toContainText("could not be loaded");
  await lab.button("Try again").click();
  await expect(lab.input).toContainText("@brighten");
  await lab.open(link({ lesson: "../rules/index", source: program("kept") }));
  await expect(lab.alert).toContainText("not in the course");
  await expect(lab.input).toContainText("@kept");
});

test("a teacher writes an exercise, a student solves it, and the teacher sees that", async ({ lab, page, browser }) => {
  await lab.openText(DOUBLE.replace("%x, %x", "%x, %y"));
  await lab.choose("Learn", "Write an exercise");
  await page.getByRole("textbox", { name: "Title" }).fill("Doubling");
  await page.getByRole("textbox", { name: "Instructions" }).fill("Make `@f` **double** its argument.");
  await page.getByRole("textbox", { name: "Hint 1" }).fill("Add it to itself.");
  await page.getByRole("textbox", { name: "Goal" }).fill("@f(4) gives 8");
  await expect(column(page, "Exercise")).toContainText("Line 1 of the goal");
  await page.getByRole("textbox", { name: "Goal" }).fill("verify\n@f(4) returns 8");

  await lab.button("Try it").click();
  await expect(goal(page)).toContainText("does not dominate");
  await lab.paste(DOUBLE);
  await expect(solved(page)).toBeVisible();
  const fingerprint = await page.locator(".fingerprint code").textContent();
  const handout = await copyLink(lab, "Copy the link for students");
  await lab.button(/^Write$/).click();
  await expect(lab.input).toContainText("%x, %y");
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Doubling");

  const student = await elsewhere(browser, handout);
  await expect(student.page.getByRole("heading", { name: "Doubling" })).toBeVisible();
  await expect(student.input).toContainText("%x, %y");
  await expect(student.button("Try it")).toBeHidden();
  await student.paste("");
  await student.page.keyboard.press("Delete");
  await expect(goal(student.page)).toContainText("There is no function @f");
  await student.paste(`// by a student\n${DOUBLE}`);
  await expect(solved(student.page)).toBeVisible();
  const answer = await copyLink(student, "Copy a link to my answer");
  await student.page.context().close();

  await page.goto(answer);
  await expect(lab.input).toContainText("by a student");
  await expect(solved(page)).toBeVisible();
  await expect(page.locator(".fingerprint code")).toHaveText(fingerprint);
});

async function writeExercise(lab, start, demands) {
  await lab.openText(start);
  await lab.choose("Learn", "Write an exercise");
  await lab.page.getByRole("textbox", { name: "Goal" }).fill(demands);
}

test("the form reports a goal that nobody can meet, or that is too weak", async ({ lab, page }) => {
  await writeExercise(lab, DOUBLE, "break ssa.dominence");
  await expect(column(page, "Exercise")).toContainText("There is no rule ssa.dominence. Did you mean ssa.dominance?");
  for (const [demands, flaw] of [
    ["@g(1) returns 3", "The start has no @g"],
    ["@f(1, 2) returns 3", "it has 1 argument, not 2"],
    ["@f(1) returns 3 // thrice", "This goal is weak: a table of the listed results"],
  ]) {
    await page.getByRole("textbox", { name: "Goal" }).fill(demands);
    await expect(column(page, "Exercise")).toContainText(flaw);
  }
});

test("a hidden solution stays out of the link, and answers are still compared with it", async ({
  lab,
  page,
  browser,
}) => {
  await writeExercise(lab, DOUBLE.replace("addi", "add"), "verify");
  await page.getByRole("checkbox", { name: "Students can look at the solution" }).uncheck();
  await page.getByRole("checkbox", { name: "Students can open fixes as a hint" }).uncheck();
  await lab.button("Try it").click();
  await lab.button("Keep as the solution").click();
  await expect(column(page, "Exercise")).toContainText("Not kept. The solution misses “The input verifies”.");
  await lab.paste(DOUBLE.replaceAll("%y", "%secret"));
  await expect(column(page, "Exercise")).not.toContainText("Not kept");
  const before = await page.locator(".fingerprint code").textContent();
  await lab.button("Keep as the solution").click();
  await expect(lab.button("Kept as the solution")).toBeVisible();
  await expect(page.locator(".fingerprint code")).not.toHaveText(before);
  const fingerprint = await page.locator(".fingerprint code").textContent();
  const handout = await copyLink(lab, "Copy the link for students");
  expect(inflateSync(Buffer.from(handout.split("#v1=")[1], "base64url")).toString()).not.toMatch(/secret|addi/);

  const student = await elsewhere(browser, handout);
  await expect(student.page.locator(".fingerprint code")).toHaveText(fingerprint);
  await expect(student.page.getByText("Solution", { exact: true })).toBeHidden();
  await expect(student.explanation).toHaveAttribute("aria-busy", "false");
  await expect(student.explanation).not.toContainText(/Apply|show a fix/);
  await student.paste(DOUBLE.replace("addi", "muli"));
  await expect(goal(student.page)).toContainText("has to return");
  await student.paste(DOUBLE);
  await expect(solved(student.page)).toBeVisible();
  await student.page.context().close();
});

test("in a lesson a fix is a hint that the student opens", async ({ lab, page }) => {
  await lab.open("#lesson=ssa");
  await expect(lab.verdict).toHaveText("2 errors");
  await expect(page.getByText("Hint: show a fix")).toBeVisible();
  await expect(lab.fixes).toHaveCount(0);
  await page.getByText("Hint: show a fix").click();
  await lab.fixes.first().click();
  await expect(lab.verdict).toHaveText("1 error");
});

test("a student who opens the teacher's link again resumes their work", async ({ lab, page }) => {
  const source = DOUBLE.replace("addi", "add");
  const handout = (demands) => link({ source, exercise: { goal: demands, start: { source } } });
  await lab.open(handout("verify"));
  await lab.paste(`// my attempt\n${source}`);
  await expect(goal(page)).toContainText("On line 3");
  for (const [demands, isResumed] of [
    ["verify", true],
    ["@f(1) returns 2", false],
  ]) {
    await page.goto("about:blank");
    await lab.open(handout(demands));
    await expect(goal(page)).toContainText(isResumed ? "On line 3" : "On line 2");
    expect((await lab.text()).includes("my attempt")).toBe(isResumed);
  }
});

test("the menu keeps its focus when the lessons arrive", async ({ lab, context }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**/course/index.json", (route) => held.then(() => route.continue()));
  await lab.open();
  await lab.button("Learn").press("Enter");
  await lab.button("Write an exercise").focus();
  release();
  await expect(lab.button("The anatomy of an op")).toBeVisible();
  await expect(lab.button("Write an exercise")).toBeFocused();
});

test("hostile instructions stay text", async ({ lab, page }) => {
  const attack = [
    "<img src=x onerror='window.hit=1'><script>window.hit=1</script>",
    "[click](javascript:window.hit=1) ![tracker](https://example.invalid/pixel.png) [fine](https://example.invalid/)",
  ].join("\n\n");
  const texts = { title: attack, instructions: attack, hints: [attack], afterword: attack };
  await lab.open(link({ exercise: { ...texts, goal: "verify" } }));
  await expect(solved(page)).toBeVisible();
  const exercise = column(page, "Exercise");
  await expect(exercise.getByRole("heading").first()).toContainText("<script>window.hit=1</script>");
  await expect(exercise.locator("p").first()).toHaveText(attack.split("\n")[0]);
  await exercise.getByText("click", { exact: true }).first().click();
  await expect(exercise.locator("img, script, iframe")).toHaveCount(0);
  const addresses = await exercise.locator("a").evaluateAll((links) => links.map((each) => each.href));
  expect(addresses).toEqual(Array(3).fill("https://example.invalid/"));
  expect(await page.evaluate(() => window.hit)).toBeUndefined();
});

test("a function runs before and after the passes, and follows the edits", async ({ lab, page }) => {
  await lab.openText(DOUBLE.replace("  return", "  %unused = arith.muli %x, %x : i32\n  return"), "cse");
  await lab.button("Run a function").click();
  const panel = page.getByRole("group", { name: "Run a function" });
  await panel.getByRole("textbox", { name: "%x: i32" }).fill("21");
  await expect(panel).toContainText("Before the passes423 steps");
  await expect(panel).toContainText("After the passes422 steps");
  await panel.getByRole("textbox").fill("many");
  await expect(panel).toContainText("many is not a whole number");

  await lab.paste(DOUBLE + DOUBLE.replace("@f", "@g").replace("addi", "divsi"));
  await panel.getByRole("combobox", { name: "Function" }).selectOption("g");
  await expect(panel).toContainText("Undefined behaviour: arith.divsi on line 6 divides by zero.");
});
