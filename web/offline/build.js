// Makes the finished site in the folder that the argument names work offline.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { lookup } from "mrmime";

const site = process.argv[2];

// Without this tag the page starts no service worker, which suits `trunk serve`.
const page = readFileSync(join(site, "index.html"), "utf8");
const tag = '<meta name="irlab-offline" content="./service-worker.js" />';
writeFileSync(join(site, "index.html"), page.replace("<title>", `${tag}\n    <title>`));

const paths = readdirSync(site, { recursive: true })
  .filter((path) => statSync(join(site, path)).isFile())
  .map((path) => path.replaceAll(sep, "/"))
  .sort();
// The browser already has the code. All else is many small files, which are quicker as one.
const assets = paths.filter((path) => /^assets-.*\.(wasm|js)$/.test(path));
const files = paths.filter((path) => !assets.includes(path)).map((path) => [path, readFileSync(join(site, path))]);

// A line of JSON lists the files, and their bytes follow.
const index = files.map(([path, bytes]) => [path, lookup(path) ?? "text/plain", bytes.length]);
const pack = Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...files.map(([, bytes]) => bytes)]);
const deployment = createHash("sha256").update(pack).update(assets.join()).digest("hex").slice(0, 12);
writeFileSync(join(site, `offline-${deployment}.pack`), gzipSync(pack));
writeFileSync(join(site, "deployment.txt"), deployment);

await build({
  entryPoints: [fileURLToPath(new URL("service-worker.ts", import.meta.url))],
  outdir: site,
  define: { DEPLOYMENT: JSON.stringify(deployment), ASSETS: JSON.stringify(assets) },
  bundle: true,
  minify: true,
  logLevel: "warning",
});
