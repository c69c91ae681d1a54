// The service worker. It keeps one version of the site whole, and serves that before the network.
//
// Each version has another text here, so the browser fetches it in the background and the next
// visit gets it. An open game has all that it needs in memory.

declare const self: ServiceWorkerGlobalScope;
// site.js fills these in.
declare const VERSION: string;
declare const FILES: string[];

// Several copies of the site may share an origin.
const PREFIX = `beast ${self.registration.scope} `;

async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

/** The version before this one stays, for a page that is still loading it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const stale = older.filter((name) => name !== PREFIX + VERSION).slice(0, -1);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const own = await caches.match(address, { cacheName: PREFIX + VERSION, ignoreSearch: true });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
