// Trunk runs this to add the editor, the style sheet, the course and the rule pages to the site.
import { cpSync, existsSync } from "node:fs";
import { build } from "esbuild";
import { writeCourse } from "./course.js";

const site = process.env.TRUNK_STAGING_DIR;

await build({
  entryPoints: {
    editor: "web/editor/editor.ts",
    style: "web/styles/index.css",
    "rules/script": "web/rules/script/main.ts",
    "rules/style": "web/styles/rule-pages.css",
  },
  outdir: site,
  external: ["*.svg"],
  bundle: true,
  minify: true,
  format: "esm",
  logLevel: "warning",
});

writeCourse(`${site}/course`);
cpSync("web/styles/logo.svg", `${site}/rules/logo.svg`);
// `cargo xtask` writes these before it starts Trunk.
if (existsSync("target/rule-pages")) cpSync("target/rule-pages", `${site}/rules`, { recursive: true });
