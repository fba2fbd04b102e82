import { expect, test } from "./playground.js";

const unary = (name, op) => `func.func @${name}(%x: i32) -> i32 {
  %y = arith.${op} %x, %x : i32
  return %y : i32
}
`;

async function openPanel(lab, text) {
  await lab.openText("");
  await lab.paste(text);
  await lab.button("Run a function").click();
  const panel = lab.page.getByRole("group", { name: "Run a function" });
  return {
    panel,
    list: panel.getByRole("combobox"),
    argument: panel.getByRole("textbox"),
    value: panel.locator("samp"),
  };
}

test("the chosen function is followed through a rename and its undo", async ({ lab, page }) => {
  const { panel, list, argument, value } = await openPanel(lab, unary("twice", "addi") + unary("power", "muli"));
  await list.selectOption({ label: "@power" });
  await argument.fill("9");
  await expect(value).toHaveText("81");

  await lab.input.getByText("@power").click();
  await page.keyboard.press("Home");
  for (const _ of "func.func @") await page.keyboard.press("ArrowRight");
  await page.keyboard.insertText("second_");
  await expect(list.locator("option:checked")).toHaveText("@second_power");
  await expect(panel).toContainText("Returns812 steps");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(list.locator("option:checked")).toHaveText("@power");
  await expect(panel).toContainText("Returns812 steps");

  await lab.paste(unary("twice", "addi") + unary("none", "subi") + unary("same", "ori"));
  await expect(list.locator("option:checked")).toHaveText("@twice");
  await expect(value).toHaveText("18");
});

test("each chunk's function of one name can be chosen", async ({ lab }) => {
  const { list, argument, value } = await openPanel(lab, `${unary("f", "addi")}// -----\n${unary("f", "muli")}`);
  await expect(list.locator("option")).toHaveText(["@f (chunk 1)", "@f (chunk 2)"]);
  await list.selectOption({ index: 1 });
  await argument.fill("5");
  await expect(value).toHaveText("25");
});

test("an old value is marked until the new one has come", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      if (window.held) window.held.push(() => post.apply(this, message));
      else post.apply(this, message);
    };
  });
  const { panel, argument } = await openPanel(lab, unary("f", "addi"));
  await argument.fill("4");
  await expect(panel).toContainText("Returns82 steps");
  await page.evaluate(() => Object.assign(window, { held: [] }));
  await argument.fill("6");
  await expect(panel).toContainText("Returns8out of date");
  await page.evaluate(() => window.held.map((post) => post()));
  await expect(panel).toContainText("Returns122 steps");
});
