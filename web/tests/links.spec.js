import { createHash } from "node:crypto";
import { expect, program, test } from "./playground.js";

test("a link that cannot be opened says why, and the draft stays", async ({ lab }) => {
  await lab.open();
  await lab.paste(program("mine"));
  const { hash } = new URL(await lab.share());
  const cases = [
    [hash.slice(0, -12), "is cut off"],
    [`${hash.slice(0, 20)}!${hash.slice(21)}`, "is damaged"],
    [hash.replace("v1", "v9"), "newer version"],
    ["#ir=%0", "write each % as %25"],
  ];
  for (const [fragment, words] of cases) {
    await lab.open(fragment);
    await expect(lab.alert).toContainText(words);
    await expect(lab.result).toContainText("@mine");
  }
});

test("a long link says so, and an edit takes it off the address", async ({ lab, page, address }) => {
  const noise = Array.from({ length: 60 }, (_, line) => `// ${createHash("sha256").update(`${line}`).digest("hex")}\n`);
  await lab.openText(noise.join(""));
  await lab.share();
  await expect(lab.alert).toContainText(/This link has \d,\d{3} characters/);
  await lab.paste(program("next"));
  await expect(page).toHaveURL(address);
});

test("a link opens with its error in view, however the lines above it wrap", async ({ lab }) => {
  const above = `// ${"word ".repeat(20)}\n`.repeat(30) + "//\n".repeat(120);
  await lab.openText(`${above}%a = arith.addi %b, %b : i32\n// -----\n${"//\n".repeat(100)}`);
  await expect(lab.input.getByText("arith.addi")).toBeInViewport();
});
