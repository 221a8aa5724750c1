// Serves the app from its cache. Each version has a cache of its own, and every start gets the newest.
// A page that is already open keeps running, with its own version's files.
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

/** Once no open page can need them. A cache that comes after this one is an update on its way. */
async function dropOlderVersions(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  for (const name of names.slice(0, Math.max(0, names.indexOf(OWN)))) await caches.delete(name);
}

/** A page sends its version, and is told whether the worker's is whole. */
async function report({ data, source }: ExtendableMessageEvent): Promise<void> {
  const ready = await fill().then(
    () => true,
    () => false,
  );
  if (ready && data === APP_VERSION) await dropOlderVersions();
  // The update button of an earlier release sends "update", and waits to be told to reload.
  source?.postMessage({ ready, version: APP_VERSION, reload: data === "update" });
}

self.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => event.waitUntil(report(event)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/"))
    return;
  const url = pathname === "/index.html" ? PAGE : pathname;
  const answer = async () => (await cached(url, OWN)) ?? (await cached(url)) ?? fetch(request);
  event.respondWith(answer());
});

export {};
