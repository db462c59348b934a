import { isRecord, isText, isTextList } from '../data/type-guards';
import { sharedValue } from './shared-value';
import { urlOf } from './site';
import { stored } from './stored';

/** The service worker reads this cache. Two sites on one host each have their own. */
const CACHE = `debrief${new URL(urlOf('')).pathname.slice(0, -1)}`;

/** The host has a newer dashboard than this page. */
export const outdated = sharedValue(false);

const fetchedFor = stored('fetched', isText, '');

/** Its name holds a hash of the whole build. */
const ownScript = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';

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

async function fetchAll(): Promise<void> {
  const files = await servedFiles();
  if (!files.includes(ownScript)) return;
  if ('caches' in window) {
    const cache = await caches.open(CACHE);
    const wanted = [...['', 'icon.svg', 'manifest.webmanifest'].map(urlOf), ...files];
    // A host may let the browser keep its first page for a while, which would then be an older build's.
    await cache.addAll(wanted.map((url) => new Request(url, { cache: url === urlOf('') ? 'no-cache' : 'default' })));
    for (const kept of await cache.keys()) if (!wanted.includes(kept.url)) await cache.delete(kept);
  } else {
    for (const file of files) await (await fetch(file, { priority: 'low' })).blob();
  }
  fetchedFor.write(ownScript);
}

let fetching: Promise<unknown> | undefined;

/** Fetches every screen ahead, so that it opens with the network down. Plain HTTP has only the browser's own cache. */
export function fetchScreensAhead(): void {
  if (!import.meta.env.PROD || fetchedFor.read() === ownScript) return;
  fetching ??= fetchAll().catch(() => (fetching = undefined));
}
