// Keeps a whole deployment of the site for offline use. Each tab stays with the deployment that it opened.

declare const self: ServiceWorkerGlobalScope;
/** `build.js` fills these in. */
declare const DEPLOYMENT: string;
declare const ASSETS: string[];

/** A host that takes longer to say what it has counts as unreachable. */
const PATIENCE_MS = 1500;
const ROOT = self.registration.scope;
/** Other sites, and other copies of this one, may share the origin and so its caches. */
const PREFIX = `irlab ${ROOT} `;
/** Holds each tab's deployment. Memory would not do: the browser stops an idle service worker. */
const TABS = `${PREFIX}tabs`;

self.addEventListener("install", (event) => event.waitUntil(download().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  // The site works without its caches, which the browser may refuse at any time.
  event.respondWith((mode === "navigate" ? openPage(event) : loadPart(event)).catch(() => fetch(event.request)));
});

/** The files with stable addresses come in one pack, so that none can be of another deployment. */
async function download(): Promise<void> {
  const cache = await caches.open(PREFIX + DEPLOYMENT);
  await cache.addAll(ASSETS);
  const { body } = await fetch(`offline-${DEPLOYMENT}.pack`);
  const pack = new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  let end = pack.indexOf(10) + 1;
  const files: [path: string, type: string, size: number][] = JSON.parse(
    new TextDecoder().decode(pack.subarray(0, end)),
  );
  const stored = files.map(([path, type, size]) => {
    end += size;
    return cache.put(path, new Response(pack.subarray(end - size, end), { headers: { "content-type": type } }));
  });
  await Promise.all(stored);
}

/** Drops the deployments that no open tab uses. */
async function takeOver(): Promise<void> {
  await self.clients.claim();
  const needed = new Set([TABS, PREFIX + DEPLOYMENT]);
  for (const { id } of await self.clients.matchAll()) {
    const deployment = await deploymentOf(id);
    await remember(id, deployment);
    needed.add(PREFIX + deployment);
  }
  const unused = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !needed.has(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** A page opens on the host's deployment, and on the stored one if the host cannot be reached. */
async function openPage(event: FetchEvent): Promise<Response> {
  const deployment = (await deploymentOnHost()) ?? DEPLOYMENT;
  await remember(event.resultingClientId, deployment);
  event.waitUntil(forgetClosedTabs());
  const stored = deployment === DEPLOYMENT && (await caches.match(fileOf(event), { cacheName: PREFIX + DEPLOYMENT }));
  return stored || fetch(event.request, { cache: "no-cache" });
}

async function loadPart(event: FetchEvent): Promise<Response> {
  const file = fileOf(event);
  // An asset's address names its content, so any deployment's copy is the right one.
  const where = file.startsWith(`${ROOT}assets-`) ? {} : { cacheName: PREFIX + (await deploymentOf(event.clientId)) };
  return (await caches.match(file, { ...where, ignoreVary: true })) ?? fetch(event.request);
}

function fileOf({ request }: FetchEvent): string {
  const { origin, pathname } = new URL(request.url);
  return origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
}

/** If the site has been taken down, this is some other text, which no stored deployment matches. */
function deploymentOnHost(): Promise<string | undefined> {
  return fetch("deployment.txt", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.status < 500 ? response.text() : undefined))
    .catch(() => undefined);
}

async function deploymentOf(tab: string): Promise<string> {
  return (await caches.match(`tab/${tab}`, { cacheName: TABS }))?.text() ?? DEPLOYMENT;
}

async function remember(tab: string, deployment: string): Promise<void> {
  const response = new Response(deployment, { headers: { "opened-at": `${Date.now()}` } });
  // With storage full, the stored pages must still open.
  await caches
    .open(TABS)
    .then((tabs) => tabs.put(`tab/${tab}`, response))
    .catch(() => undefined);
}

async function forgetClosedTabs(): Promise<void> {
  const [tabs, open] = await Promise.all([caches.open(TABS), self.clients.matchAll()]);
  for (const key of await tabs.keys()) {
    // A tab that is still loading is not listed yet.
    const isOld = Date.now() - Number((await tabs.match(key))?.headers.get("opened-at")) > 60_000;
    if (isOld && !open.some(({ id }) => key.url.endsWith(`/${id}`))) await tabs.delete(key);
  }
}

export {};
