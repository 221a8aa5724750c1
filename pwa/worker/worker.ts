// Serves the app from its cache. Each version has a cache of its own and lookups try the oldest
// first, so a downloaded update waits, even through restarts, until a tap drops the old cache.
declare const self: ServiceWorkerGlobalScope;
declare const APP_VERSION: string;
declare const PRECACHE: [url: string, integrity: string][];

const PREFIX = "besace-";
const OWN = PREFIX + APP_VERSION;
const PAGE = "/";
const TIMEOUT_MS = 120_000;

const cached = (url: string, cacheName?: string) =>
  caches.match(url, { ignoreVary: true, ...(cacheName && { cacheName }) });

/** The integrity hash turns away a login page or a half-deployed file. */
async function download(url: string, integrity: string): Promise<Response> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), TIMEOUT_MS);
  const response = await fetch(url, { integrity, cache: "no-cache", signal: abort.signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** Fetch whatever this version's cache lacks. The page goes in last: it marks a whole cache. */
async function fill(): Promise<void> {
  const files = await Promise.all(
    PRECACHE.map(async ([url, integrity]) => ({
      url,
      response: (await cached(url, OWN)) ? null : await download(url, integrity),
    })),
  );
  const cache = await caches.open(OWN);
  for (const { url, response } of files.sort((a, b) => +(a.url === PAGE) - +(b.url === PAGE))) {
    if (response) await cache.put(url, response);
  }
}

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function inUse(): Promise<string | undefined> {
  for (const name of await versions()) if (await cached(PAGE, name)) return name;
  return undefined;
}

async function dropAllBut(kept?: string): Promise<void> {
  for (const name of await versions()) if (name !== OWN && name !== kept) await caches.delete(name);
}

async function update(): Promise<void> {
  await fill();
  await dropAllBut();
  for (const client of await self.clients.matchAll()) client.postMessage({ reload: true });
}

async function state(): Promise<{ ready: boolean; version: string }> {
  const ready = await fill().then(
    () => true,
    () => false,
  );
  return { ready, version: APP_VERSION };
}

self.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(
    inUse()
      .then(dropAllBut)
      .then(() => self.clients.claim()),
  );
});

// Pages of every earlier version send these messages: keep answering them as they are.
self.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(update());
  else event.waitUntil(state().then((reply) => event.source?.postMessage(reply)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/"))
    return;
  const answer = async () => {
    // The way out if a version is too broken to show its update button.
    if (pathname === PAGE && search === "?update") {
      await update().catch(() => {});
      return Response.redirect(PAGE);
    }
    return (await cached(pathname === "/index.html" ? PAGE : pathname)) ?? fetch(request);
  };
  event.respondWith(answer());
});

export {};
