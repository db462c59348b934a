import { isRecord, isText, isTextList } from '../data/type-guards';
import { sharedValue } from './shared-value';
import { isSite, urlOf } from './site';
import { stored } from './stored';

/** The service worker knows the site by this name. Two sites on one host each have their own cache. */
const CACHE = isSite ? `debrief-site ${urlOf('')}` : 'debrief';
const SCRIPT = 'script[type=module]';

/** The host has a newer dashboard than this page. */
export const outdated = sharedValue(false);

const fetchedFor = stored('fetched', isText, '');

/** Its name holds a hash of the whole build. */
const ownScript = document.querySelector<HTMLScriptElement>(SCRIPT)?.src ?? '';

async function servedFiles(): Promise<string[]> {
  const manifest: unknown = await (await fetch(urlOf('build.json'), { cache: 'no-cache' })).json();
  const chunks = isRecord(manifest) ? Object.values(manifest).filter(isRecord) : [];
  const files = chunks.flatMap(({ file, css }) => [file, ...(isTextList(css) ? css : [])]);
  // A browser that runs this page takes its fonts as WOFF2.
  return [...new Set(files.map((file) => urlOf(String(file))))].filter((file) => !/\.(woff|md)$/.test(file));
}

export function checkBuild(): void {
  if (!import.meta.env.PROD) return;
  servedFiles().then(
    (files) => outdated.write(files.length > 0 && !files.includes(ownScript)),
    () => undefined,
  );
}

/** The first page goes in last, so that the app only ever opens on a whole build. What has come is not fetched again. */
async function keep(files: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const held = await cache.keys();
  await Promise.all(files.filter((file) => !held.some(({ url }) => url === file)).map((file) => cache.add(file)));
  const [page, ...others] = [urlOf(''), urlOf('icon.svg'), urlOf('manifest.webmanifest')];
  await cache.addAll(others);
  // A host may let the browser keep its first page for a while, which would then be an older build's.
  const response = await fetch(page, { cache: 'no-cache' });
  const script = new DOMParser()
    .parseFromString(await response.clone().text(), 'text/html')
    .querySelector(SCRIPT)
    ?.getAttribute('src');
  if (!files.includes(new URL(script ?? '', page).href)) throw new Error('The host is between two builds.');
  await cache.put(page, response);
  // An older page still needs its own screens, and leaves them for the newer one to delete.
  if (!files.includes(ownScript)) return;
  for (const kept of held) if (![page, ...others, ...files].includes(kept.url)) await cache.delete(kept);
}

async function fetchAll(): Promise<void> {
  const files = await servedFiles();
  if (!files.includes(ownScript)) return;
  if ('caches' in window) await keep(files);
  else for (const file of files) await (await fetch(file, { priority: 'low' })).blob();
  fetchedFor.write(ownScript);
}

let fetching: Promise<unknown> | undefined;

/** Fetches every screen ahead, so that it opens with the network down. Plain HTTP has only the browser's own cache. */
export function fetchScreensAhead(): void {
  if (!import.meta.env.PROD || fetchedFor.read() === ownScript) return;
  fetching ??= fetchAll().catch(() => (fetching = undefined));
}

/** Keeps the build that the site's host has now. A newer one is offered only once all of it is on the device. */
export function updateSite(): void {
  if (!('caches' in window)) {
    checkBuild();
    fetchScreensAhead();
    return;
  }
  fetching ??= servedFiles()
    .then((files) => keep(files).then(() => outdated.write(!files.includes(ownScript))))
    .catch(() => undefined)
    .finally(() => (fetching = undefined));
}
