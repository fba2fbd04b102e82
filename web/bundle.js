// Trunk runs this to add the editor, the style sheet, the course and the static pages to the site.
import { cpSync, existsSync } from "node:fs";
import { build } from "esbuild";
import { writeCourse } from "./course.js";

const site = process.env.TRUNK_STAGING_DIR;

const options = { outdir: site, external: ["*.svg"], bundle: true, minify: true, format: "esm", logLevel: "warning" };

// What the editor imports with `import()` becomes a file of its own.
await build({ ...options, entryPoints: ["web/editor/editor.ts"], splitting: true, chunkNames: "editor-[name]-[hash]" });
await build({
  ...options,
  // The browsers that `docs/page.md` names. This adds the prefixes that they need.
  target: ["chrome123", "firefox126", "safari17.5"],
  entryPoints: {
    style: "web/styles/index.css",
    "rules/script": "web/rules/script/main.ts",
    "rules/style": "web/styles/rule-pages.css",
  },
});

// Other sites load this with a plain script tag.
await build({ entryPoints: ["web/embed/embed.ts"], outdir: site, bundle: true, minify: true, logLevel: "warning" });

writeCourse(`${site}/course`);
cpSync("web/styles/logo.svg", `${site}/rules/logo.svg`);
// `cargo xtask` writes these.
if (existsSync("target/static-pages")) cpSync("target/static-pages", site, { recursive: true });
