/// <reference lib="webworker" />
// Keeps one whole release for offline use. A release's files lie in a folder named by their hash and only index.html
// says which folder, so whichever index.html a tab gets, it gets the files of that release and of no other.

declare const self: ServiceWorkerGlobalScope;
/** Both are filled in by `scripts/bundle.mjs`. */
declare const RELEASE: string;
declare const FILES: string[];

const home = self.registration.scope;
const cachePrefix = `dreamshader ${home} `;
const cacheName = cachePrefix + RELEASE;

/** How long a slow network may keep the stored page waiting. */
const PATIENCE_MS = 3000;

async function store(): Promise<void> {
  const index = await fetch(`${home}index.html`, { cache: "no-cache" });
  const html = await index.text();
  if (!html.includes(RELEASE)) throw new Error("The host is between two releases.");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(home, new Response(html, { headers: index.headers }));
  await self.skipWaiting();
}

/** The release before this one stays, for the tabs that still run it. */
async function prune(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function newestPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 500 ? response : ((await caches.match(home, { cacheName })) ?? fresh);
}

async function releaseFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(prune()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const [path] = request.url.slice(home.length).split(/[?#]/);
  if (path === "" || path === "index.html") event.respondWith(newestPage(request));
  else if (/^[0-9a-f]+\//.test(path)) event.respondWith(releaseFile(request));
});

export {};
