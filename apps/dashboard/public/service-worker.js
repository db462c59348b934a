/* global addEventListener, caches, clients, registration, skipWaiting */
// Lets the installed app open with the network down. The page fills the cache, a whole build at a time.
const PATIENCE_MS = 4000;

/** The app's first page. On a static host it may be under any path. */
const { scope } = registration;

const fromCache = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);

async function page(request) {
  // The site needs nothing of its host, and a newer first page would need an engine that a weak network may not bring.
  const site = request.url.split(/[?#]/)[0] === scope && (await fromCache(scope, `debrief-site ${scope}`));
  if (site) return site;
  const kept = await fromCache(scope);
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

async function file(request) {
  return (await fromCache(request)) ?? fetch(request);
}

addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (path.startsWith('assets/')) event.respondWith(file(request));
  else if (request.mode === 'navigate') event.respondWith(page(request));
  else if (/^(icon\.svg|manifest\.webmanifest)$/.test(path))
    event.respondWith(fetch(request).catch(() => file(request)));
});
