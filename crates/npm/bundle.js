// `cargo xtask` runs this once the wasm is built, with the package's folder, wasm-bindgen's script and the version.
import { cpSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const [folder, bindings, version] = process.argv.slice(2);
const source = "crates/npm/package";

const bundle = (name, outfile, options) =>
  build({
    entryPoints: [`${source}/${name}.ts`],
    outfile: `${folder}/${outfile}`,
    alias: { "irlab-wasm": resolve(bindings) },
    bundle: true,
    logLevel: "warning",
    ...options,
  });

await bundle("browser", "browser.mjs", { format: "esm" });
await bundle("development", "development.mjs", { format: "esm" });
await bundle("node", "node.mjs", { format: "esm", platform: "node" });
await bundle("node", "node.cjs", {
  format: "cjs",
  platform: "node",
  define: { "import.meta.url": "ownAddress" },
  banner: { js: 'const ownAddress = require("node:url").pathToFileURL(__filename);' },
});
// Node starts a CommonJS script sooner than a module.
await bundle("irlab-opt", "irlab-opt.js", { format: "cjs", platform: "node" });

for (const name of ["types.d.mts", "types.d.cts"]) cpSync(`${source}/types.d.ts`, `${folder}/${name}`);
cpSync("docs/npm.md", `${folder}/README.md`);
cpSync("LICENSE", `${folder}/LICENSE`);

const manifest = {
  name: "irlab",
  version,
  description: "An MLIR parser, verifier and optimizer in WebAssembly, with mlir-opt's flags and messages",
  keywords: ["mlir", "tensorflow", "stablehlo", "verifier", "wasm"],
  license: "Apache-2.0",
  engines: { node: ">=20" },
  bin: { "irlab-opt": "irlab-opt.js" },
  main: "node.cjs",
  types: "types.d.cts",
  exports: {
    ".": {
      types: { require: "./types.d.cts", default: "./types.d.mts" },
      node: { require: "./node.cjs", default: "./node.mjs" },
      development: "./development.mjs",
      default: "./browser.mjs",
    },
    "./irlab.wasm": "./irlab.wasm",
  },
};
writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
