// Serves dist/ from a sub-path on a free port, as a plain static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const DIST = new URL("../../dist/", import.meta.url);
const PREFIX = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function serveSite(folder = DIST) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(PREFIX.length) || "index.html";
    requests.push(file);
    const body = pathname.startsWith(PREFIX) && (await readFile(new URL(`./${file}`, folder)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
