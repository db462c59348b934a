/* global addEventListener, caches, clients, skipWaiting */
// Lets the installed app open with the network down. The page fills the cache, a whole build at a time.
const PATIENCE_MS = 4000;

async function page(request) {
  const kept = await caches.match('/');
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET') return;
  if (pathname.startsWith('/assets/')) event.respondWith(file(request));
  else if (request.mode === 'navigate') event.respondWith(page(request));
  else if (/^\/(icon\.svg|manifest\.webmanifest)$/.test(pathname))
    event.respondWith(fetch(request).catch(() => file(request)));
});
