// The package in `target/npm`, as someone gets it from its tarball.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import * as vite from "vite";

const FOLDS = "func.func @f(%x: i32) -> i32 {\n  %0 = arith.subi %x, %x : i32\n  return %0 : i32\n}\n";
let folder;

const command = (words, input) =>
  spawnSync(join(folder, "node_modules/.bin/irlab-opt"), words, { cwd: folder, input, encoding: "utf8" });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "irlab-"));
  const npm = (...words) => execFileSync("npm", [...words, "--silent"], { cwd: folder, encoding: "utf8" }).trim();
  writeFileSync(join(folder, "package.json"), "{}");
  npm("install", "--offline", "--no-audit", `./${npm("pack", resolve("target/npm"))}`);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the command reads and writes files, and keeps the old one if it fails", () => {
  writeFileSync(join(folder, "é.mlir"), FOLDS);
  expect(command(["é.mlir", "--canonicalize", "-o", "out.mlir"]).status).toBe(0);
  const failed = command(["-o", "out.mlir"], "func.func @f() -> i32 {\n  return\n}");
  expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining("<stdin>:2:3: error:")]);
  expect(readFileSync(join(folder, "out.mlir"), "utf8")).toContain("return %c0_i32");
  expect(command(["nowhere.mlir"]).stderr).toBe(
    "irlab-opt: error: cannot read 'nowhere.mlir': no such file or directory\n",
  );
});

test("the command gives the native one's answers on the IR test files", () => {
  const files = readdirSync("crates/opt/tests/ir", { recursive: true }).filter((name) => name.endsWith(".out"));
  expect(files.length).toBeGreaterThan(50);
  for (const name of files) {
    const text = (ending) => readFileSync(join("crates/opt/tests/ir", name.replace(/\.out$/, ending)), "utf8");
    const words =
      text(".mlir")
        .match(/RUN: irlab-opt(.*)/)[1]
        .match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
    const flags = words.filter((word) => word !== "%s").map((word) => word.replace(/(['"])(.*?)\1/g, "$2"));
    expect(command(flags, text(".mlir")).stdout.trimEnd(), name).toBe(text(".out").trimEnd());
  }
});

test("the command takes the deepest nesting that is allowed, and refuses more", () => {
  const nested = (depth) => "module {".repeat(depth) + "}".repeat(depth);
  expect(command(["--canonicalize", "--cse"], nested(255)).status).toBe(0);
  expect(command([], nested(5000)).stderr).toContain("deeper than the limit");
});

test("the command reads bytecode", () => {
  const printed = command(["--allow-unregistered-dialect"], readFileSync("crates/bytecode/tests/files/regions.mlirbc"));
  expect(printed.stdout).toContain("func.func @sum(");
});

test("the command serves an editor, and follows the project's definitions", async () => {
  const define = (type) => writeFileSync(join(folder, "oven.opdef"), `dialect oven\nop bake(heat: ${type})\n`);
  define("F32");
  writeFileSync(join(folder, "irlab.json"), '{ "dialects": ["oven.opdef"] }');
  const server = spawn(join(folder, "node_modules/.bin/irlab-opt"), ["--lsp"]);
  let heard = "";
  server.stdout.setEncoding("utf8").on("data", (text) => {
    heard += text;
  });
  const send = (method, params, id) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const uri = pathToFileURL(join(folder, "é.mlir")).href;
  const text = 'func.func @f(%x: f32) {\n  "oven.bake"(%x) : (f32) -> ()\n  return\n}\n';
  send("initialize", { capabilities: {} }, 1);
  send("textDocument/didOpen", { textDocument: { uri, languageId: "mlir", version: 1, text } });
  await expect.poll(() => heard).toContain('"diagnostics":[]');
  define("F64");
  send("textDocument/didSave", { textDocument: { uri } });
  await expect.poll(() => heard).toContain("operand #0 must be 64-bit float");
  send("shutdown", null, 2);
  send("exit", null);
  expect(await once(server, "exit")).toEqual([0, null]);
});

test("the manual's example of the library runs in Node.js", () => {
  const example = readFileSync("docs/npm.md", "utf8").match(/```js\n(.*?)```/s)[1];
  const printed = execFileSync("node", ["--input-type=module"], { cwd: folder, input: example, encoding: "utf8" });
  expect(printed).toContain("line 2: 'func.return' op has 0 operands");
});

test("the library's verdict is valid only for IR that was wholly checked", async () => {
  const irlab = await (await import(join(folder, "node_modules/irlab/node.mjs"))).load();
  const expected = `${FOLDS}// -----\n// expected-error@+1 {{out of range}}\n%c = arith.constant 999 : i8`;
  expect(irlab.run({ source: FOLDS.replace("  return", "  // --------\n  return") }).verdict).toBe("valid");
  expect(irlab.run({ source: "acme.op" }).verdict).toBe("unchecked");
  expect(irlab.run({ source: expected })).toMatchObject({ verdict: "invalid", output: null });
  expect(irlab.run({ source: FOLDS, pipeline: "no-such-pass" }).verdict).toBe("invalid");
  expect(irlab.run({ source: FOLDS, dialect: "dialect toy\nop one -> (result: F33)" })).toMatchObject({
    verdict: "invalid",
    diagnostics: [{ severity: "error", message: expect.stringContaining("F33"), place: null }],
    dialect_errors: [{ diagnostic: { place: { line: 2 } } }],
  });
});

test("the library runs in a browser", async ({ page }) => {
  await page.route("http://localhost/**", (route) => {
    const file = new URL(route.request().url()).pathname;
    return route.fulfill(file === "/" ? { contentType: "text/html" } : { path: join(folder, file) });
  });
  await page.goto("http://localhost/");
  const [reply, passes] = await page.evaluate(async (source) => {
    const irlab = await (await import("/node_modules/irlab/browser.mjs")).load();
    return [irlab.run({ source, pipeline: "canonicalize" }), irlab.passes()];
  }, FOLDS);
  expect(reply).toMatchObject({ output: expect.stringContaining("%c0_i32"), diagnostics: [], unchecked: [] });
  expect(passes.map((pass) => pass.name)).toContain("cse");
});

test("the command replaces its input only with a whole result, and keeps the file's mode and its links", () => {
  const at = (name) => join(folder, name);
  writeFileSync(at("own.mlir"), FOLDS, { mode: 0o640 });
  symlinkSync("own.mlir", at("link.mlir"));
  // No file may grow past 0 blocks, so the write fails.
  const script = `trap "" XFSZ; ulimit -f 0; exec node_modules/.bin/irlab-opt own.mlir -o own.mlir`;
  const failed = spawnSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" });
  expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining("file too large")]);
  expect(readFileSync(at("own.mlir"), "utf8")).toBe(FOLDS);

  expect(command(["own.mlir", "--canonicalize", "-o", "link.mlir"]).status).toBe(0);
  expect(readFileSync(at("own.mlir"), "utf8")).toContain("return %c0_i32");
  expect([lstatSync(at("link.mlir")).isSymbolicLink(), statSync(at("own.mlir")).mode & 0o777]).toEqual([true, 0o640]);
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("the library loads with require, and from a file: address", () => {
  const script = `const wasm = require("node:url").pathToFileURL(require.resolve("irlab/irlab.wasm")).href;
    for (const where of [undefined, wasm]) require("irlab").load(where).then((it) => console.log(it.run({ source: "" }).verdict));`;
  // Newer versions could also require a module, which the oldest that `engines` names cannot.
  const flags = ["--no-experimental-require-module"].filter((flag) => process.allowedNodeEnvironmentFlags.has(flag));
  expect(execFileSync("node", flags, { cwd: folder, input: script, encoding: "utf8" })).toBe("valid\nvalid\n");
});

test("the library runs under Vite's development server, and in what Vite builds", async ({ page }) => {
  const script = 'import { load } from "irlab"; load().then((it) => document.write(it.run({ source: "" }).verdict));';
  writeFileSync(join(folder, "index.html"), `<script type="module">${script}</script>`);
  const [settings, listening] = [
    { root: folder, logLevel: "error" },
    { host: "127.0.0.1", port: 0 },
  ];
  const development = await (await vite.createServer({ ...settings, server: listening })).listen();
  await page.goto(development.resolvedUrls.local[0]);
  await expect(page.locator("body")).toHaveText("valid");
  await development.close();

  // The server has set this, and a build would then be one for development.
  delete process.env.NODE_ENV;
  await vite.build(settings);
  const built = await vite.preview({ ...settings, preview: listening });
  await page.goto(built.resolvedUrls.local[0]);
  await expect(page.locator("body")).toHaveText("valid");
  await built.close();
});

test("the library takes dialect files, and runs, lowers and reduces a program", async () => {
  const irlab = await (await import(join(folder, "node_modules/irlab/node.mjs"))).load();
  const dialect = [
    { name: "toy/Dialect.td", text: 'include "mlir/IR/OpBase.td"\ndef Toy : Dialect { let name = "toy"; }' },
    { name: "toy/Ops.td", text: 'include "toy/Dialect.td"\ndef One : Op<Toy, "one"> { let results = (outs I8); }' },
  ];
  expect(irlab.run({ source: '%0 = "toy.one"() : () -> i8', dialect }).verdict).toBe("valid");
  expect(irlab.run({ source: '%0 = "toy.one"() : () -> i9', dialect }).verdict).toBe("invalid");

  const { pipeline } = irlab.findPipeline({ source: FOLDS }, "llvm");
  expect(irlab.run({ source: FOLDS, pipeline, llvm_ir: true }).output).toContain("define i32 @f(");
  expect(irlab.execute({ source: FOLDS, pipeline }, { function: "f", arguments: ["7"] }).output).toBe("0 : i32\n");
  expect(irlab.execute({ source: FOLDS }).diagnostics[0].message).toContain("there is no function @main");
  expect(() => irlab.execute({ source: FOLDS, pipeline: "no-such-pass" })).toThrow("The pipeline has an error");

  const broken = `func.func private @g()\n${FOLDS.replace("subi", "subf")}`;
  expect(irlab.reduce({ source: broken }).source).not.toContain("@g");
  expect(irlab.reduce({ source: broken }, { test: (text) => text.includes("@g") }).source).toBe(
    "func.func private @g()\n",
  );
});

test("the command reduces an input for another program", () => {
  const reduced = command([`--reduce-with=sh -c '! grep -q @g "$0"'`], `func.func private @g()\n${FOLDS}`);
  expect([reduced.status, reduced.stdout]).toEqual([0, "func.func private @g()\n"]);
});
