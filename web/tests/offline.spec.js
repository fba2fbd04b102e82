import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Playground, program } from "./playground.js";
import { DIST, serveSite } from "./site.js";

const RULE = "rules/ssa.dominance.html";

// A host of its own for each test, whose files can be replaced.
const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "irlab-"));
    cpSync(DIST, folder, { recursive: true });
    const site = await serveSite(pathToFileURL(`${folder}/`));
    await use({ ...site, folder });
    site.close();
    rmSync(folder, { recursive: true });
  },
});

/** Replaces the site by one whose pages say `name`. The old assets are gone. */
function deploy({ folder }, name) {
  const at = (path) => join(folder, path);
  const edit = (path, change) => writeFileSync(at(path), change(readFileSync(at(path), "utf8")));
  const names = readdirSync(folder);
  const assets = names.find((each) => each.startsWith("assets-"));
  for (const each of names.filter((each) => /^(offline-|service-worker|deployment|source\.tar)/.test(each)))
    rmSync(at(each));
  renameSync(at(assets), at(`assets-${name}`));
  const retitle = (page) => page.replace(/<title>.*?<\/title>/, `<title>${name}</title>`);
  edit(RULE, retitle);
  edit("index.html", (page) => retitle(page).replace(/<meta name="irlab-offline".*/, ""));
  edit("index.html", (page) => page.replaceAll(assets, `assets-${name}`));
  // The inline script names the assets, so its hash is no longer right.
  edit("index.html", (page) => page.replace(/'sha256-.*?'/, "'unsafe-inline'"));
  execFileSync(process.execPath, ["web/offline/build.js", folder]);
}

/** Waits until the host's deployment is stored and in charge, and gives the stored ones. */
async function stored(page, { folder }) {
  const deployment = readFileSync(join(folder, "deployment.txt"), "utf8");
  const names = () => page.evaluate(async () => (await caches.keys()).filter((name) => !name.endsWith(" tabs")));
  await expect.poll(async () => (await names()).join(), { timeout: 60_000 }).toContain(deployment);
  const isSettled = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated";
  };
  await expect.poll(() => page.evaluate(isSettled), { timeout: 60_000 }).toBe(true);
  return names();
}

test("after one visit every file of the site is there without its host", async ({ page, context, site }) => {
  const lab = await new Playground(page, site.address).open();
  await stored(page, site);
  site.close();

  const again = await new Playground(await context.newPage(), site.address).openText("func.func @f()");
  await expect(again.fixes.first()).toContainText("private");
  await again.page.goto(`${site.address}rules/#q=dominate`);
  await again.page.locator('a[href="ssa.dominance.html"]').first().click();
  await expect(again.page).toHaveTitle(/irlab/);
  await expect(again.page.getByRole("main")).toContainText("ssa.dominance");

  const files = readdirSync(site.folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^(offline-|service-worker|deployment|source\.tar)/.test(entry.name))
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name));
  const sizeOf = async (path) => (await (await fetch(path)).arrayBuffer()).byteLength;
  const paths = files.map((file) => file.slice(site.folder.length + 1));
  const sizes = await lab.page.evaluate(`Promise.all(${JSON.stringify(paths)}.map(${sizeOf}))`);
  expect(sizes).toEqual(files.map((file) => readFileSync(file).length));
});

test("nothing is stored before the first result", async ({ page, context, site }) => {
  await context.route("**/loader.js*", (route) => route.abort());
  const lab = await new Playground(page, site.address).open();
  await expect(lab.alert).toContainText("could not be loaded");
  expect(site.requests).not.toContain("service-worker.js");
});

test("a new deployment takes over, and an open tab stays with its own", async ({ page, context, site }) => {
  const titleOfRule = (tab) =>
    tab.evaluate(async (path) => /<title>(.*?)</.exec(await (await fetch(path)).text())[1], RULE);
  const open = async () => new Playground(await context.newPage(), site.address).openText(program("mine"));
  deploy(site, "first");
  const old = await new Playground(page, site.address).open();
  const assets = await page.evaluate(() => document.querySelector("meta[name=irlab-worker]").content);
  await stored(page, site);

  deploy(site, "second");
  const fresh = await open();
  await expect(fresh.page).toHaveTitle("second");
  expect(await titleOfRule(fresh.page)).toBe("second");
  expect(await stored(fresh.page, site)).toHaveLength(2);
  expect(await titleOfRule(old.page)).toBe("first");
  expect(await old.page.evaluate(async (path) => (await fetch(path)).status, assets)).toBe(200);

  await old.page.close();
  deploy(site, "third");
  await fresh.page.reload();
  await expect(fresh.result).toContainText("@mine");
  expect(await stored(fresh.page, site)).toHaveLength(1);
  site.close();
  const offline = await open();
  await expect(offline.page).toHaveTitle("third");
  await expect(offline.result).toContainText("@mine");
});
