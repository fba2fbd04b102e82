// Trunk runs this to add the editor and the style sheet to the site.
import { build } from "esbuild";

await build({
  entryPoints: { editor: "web/editor/editor.ts", style: "web/styles/index.css" },
  outdir: process.env.TRUNK_STAGING_DIR,
  external: ["*.svg"],
  bundle: true,
  minify: true,
  format: "esm",
  logLevel: "warning",
});
