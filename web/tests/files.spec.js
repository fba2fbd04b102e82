import { readFile } from "node:fs/promises";
import { expect, program, test } from "./playground.js";

async function drop(lab, name, content) {
  const dataTransfer = await lab.page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await lab.input.dispatchEvent("drop", { dataTransfer });
}

test("a dropped file opens, and its result can be copied and downloaded", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(program("mine"));
  await drop(lab, "dropped.mlir", program("dropped"));
  await expect(lab.result).toContainText("@dropped");
  await expect(lab.input).not.toContainText("@mine");

  const printed = /^module \{\n {2}func\.func @dropped\(\) \{\n {4}return\n {2}\}\n\}\n+$/;
  await lab.choose("Export", "Copy the result");
  await expect.poll(() => lab.clipboard()).toMatch(printed);
  const [download] = await Promise.all([page.waitForEvent("download"), lab.choose("Export", "Download")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(printed);

  await page.goBack();
  await expect(lab.input).toContainText("@mine");
});

test("a file that is neither text nor whole bytecode is refused", async ({ lab }) => {
  await lab.openText(program("mine"));
  await drop(lab, "model.mlirbc", [0x4d, 0x4c, 0xef, 0x52, 0]);
  await expect(lab.alert).toContainText("model.mlirbc cannot be read");
  await drop(lab, "latin.mlir", [0x2f, 0x2f, 0xe9]);
  await expect(lab.alert).toContainText("latin.mlir is not UTF-8 text");
  await expect(lab.input).toContainText("@mine");
});

test("bytecode opens as text, with its locations", async ({ lab }) => {
  await lab.open();
  await drop(lab, "regions.mlirbc", [...(await readFile("crates/bytecode/tests/files/regions.mlirbc"))]);
  await expect(lab.input).toContainText('loc("sum.py":1:9)');
  await expect(lab.result).toContainText("func.func @sum");
});

test("the whole state is saved as a file, which opens as a new draft", async ({ lab, page }) => {
  await lab.open(`#ir=${encodeURIComponent(program("saved"))}&passes=cse&generic=1`);
  await lab.share();
  const [download] = await Promise.all([page.waitForEvent("download"), lab.button("Save as a file").click()]);
  const file = await readFile(await download.path(), "utf8");

  await lab.openText(program("other"));
  await drop(lab, "cut.irlab", file.slice(0, -12));
  await expect(lab.alert).toContainText("cut.irlab is cut off");
  await expect(lab.input).toContainText("@other");

  await drop(lab, download.suggestedFilename(), file);
  await expect(lab.result).toContainText('sym_name = "saved"');
  await expect(lab.pipeline).toHaveValue("cse");
});
