import { createReadStream, createWriteStream } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { FileSource } from '@debrief/backups';

export const PARTIAL = '.partial';

export function fileSource(file: string): FileSource {
  return { open: () => createReadStream(file) };
}

/**
 * Gzips a name that ends in `.gz`. A file gets its name only once it is whole and on the disk, so an older one is never
 * lost. `nameInstead` is asked before an older one is replaced.
 */
export async function saveText(
  name: string,
  text: AsyncIterable<string>,
  { signal, nameInstead }: { signal?: AbortSignal; nameInstead?: () => Promise<string | null> } = {},
): Promise<void> {
  const write = (path: string, flush: boolean): Promise<void> => {
    // A backup holds the games' secrets, so only its owner may read it.
    const out = createWriteStream(path, { mode: 0o600, flush });
    return name.endsWith('.gz') ? pipeline(text, createGzip(), out, { signal }) : pipeline(text, out, { signal });
  };
  const existing = await stat(name).catch(() => null);
  if (existing && !existing.isFile()) return write(name, false);

  const file = existing ? await realpath(name) : name;
  const partial = `${file}.${process.pid}${PARTIAL}`;
  try {
    await write(partial, true);
    await rename(partial, (existing && (await nameInstead?.())) ?? file);
  } finally {
    await rm(partial, { force: true });
  }
  if (process.platform === 'win32') return;
  const folder = await open(dirname(file));
  await folder.sync().finally(() => folder.close());
}
