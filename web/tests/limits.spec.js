// A browser's stack is far smaller than the command's. The frames of a `--quick` build are too large for these.
import { deflateSync } from "node:zlib";
import { expect, test } from "./playground.js";

const nested = (open, middle, close, depth) => open.repeat(depth) + middle + close.repeat(depth);
const steps = (count, line) => Array.from({ length: count }, (_, step) => line(step + 1, step)).join("\n");
const inFunction = (body) => `func.func @f(%c: i1, %n: index) {\n${body}\nreturn\n}`;
const withAttribute = (value) => `module attributes {t.a = ${value}} {}`;
const link = (state) => `#v1=${deflateSync(JSON.stringify(state), { level: 9 }).toString("base64url")}`;
const PASSES = "inline,sccp,cse,loop-invariant-code-motion,canonicalize,lower-affine,convert-scf-to-cf";

const NESTINGS = {
  regions: (depth) => inFunction(nested("scf.if %c {\n", 'cf.assert %c, "x"\n', "}\n", depth)),
  loops: (depth) =>
    inFunction(`${steps(depth, (n) => `affine.for %i${n} = 0 to %n {`)}\ncf.assert %c, "x"${"}".repeat(depth)}`),
  "generic ops": (depth) => nested('"builtin.module"() ({\n', "module {}", "}) : () -> ()\n", depth),
  "unknown ops": (depth) => nested("t.op {\n", "t.op\n", "}\n", depth),
  types: (depth) => withAttribute(nested("tuple<", "i1", ">", depth)),
  attributes: (depth) => withAttribute(nested("{a = ", "1", "}", depth)),
  expressions: (depth) => withAttribute(`affine_map<(i)[s] -> (${nested("(", "i", " mod s + i)", depth)})>`),
  locations: (depth) => `module {} loc(${nested('callsite("a" at ', '"b"', ")", depth)})`,
};

test("nesting works up to the limit, and is refused past it", async ({ lab }) => {
  for (const [name, text] of Object.entries(NESTINGS)) {
    await lab.open(link({ source: text(248), pipeline: PASSES, view: { diff: true } }));
    await expect(lab.verdict, name).toHaveText(/Valid IR|No errors found/);
    await lab.open(link({ source: text(5000) }));
    const limit = name === "expressions" ? "limit of 1024 operators" : "limit of 256 levels";
    await expect(lab.problems.first(), name).toContainText(limit);
  }
});

test("long chains of locations, blocks, calls and terms are ordinary", async ({ lab }) => {
  const length = 10_000;
  const calls = steps(length, (n, m) => `func.func private @g${n}() {\ncall @g${m}() : () -> ()\nreturn\n}`);
  const blocks = steps(length, (n, m) => `^b${m}:\ncf.cond_br %c, ^b${n}, ^b0`);
  for (const source of [
    `#l0 = loc("a":1:1)\n${steps(length, (n, m) => `#l${n} = loc(callsite("f" at #l${m}))`)}\nmodule {} loc(#l${length})`,
    inFunction(`cf.br ^b0\n${blocks}\n^b${length}:`),
    `func.func private @g0()\n${calls}\n${inFunction(`call @g${length}() : () -> ()`)}`,
    inFunction(`%x = affine.apply affine_map<(i)[s] -> (i${" floordiv s".repeat(1000)})>(%n)[%n]\nt.use %x`),
  ]) {
    await lab.open(link({ source: "?" }));
    await expect(lab.verdict).toHaveText("1 error");
    await lab.open(link({ source, pipeline: PASSES }));
    await expect(lab.verdict).toHaveText(/Valid IR|No errors found/);
  }
});

test("a link that stands for too much is refused", async ({ lab }) => {
  await lab.open(link({ source: `#a0 = 1\n${steps(60, (n, m) => `#a${n} = [#a${m}, #a${m}]`)}` }));
  await expect(lab.problems.first()).toContainText("limit of 64 MiB");
  await lab.open(link({ source: " ".repeat(65 << 20) }));
  await expect(lab.alert).toContainText("more than the 64 MiB");
});
