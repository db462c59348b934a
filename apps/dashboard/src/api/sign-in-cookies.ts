import { isRecord, isText } from '../data/type-guards';
import { areCredentials, credentials } from '../device/credentials';
import { stored } from '../device/stored';

const PATH = '/sign-ins';
const PATIENCE_MS = 4000;
export const COOKIE_STAMPS = 'cookies';

type Stamps = Partial<Record<string, string>>;

const areStamps = (value: unknown): value is Stamps => isRecord(value) && Object.values(value).every(isText);
/** By squad, which token its cookie holds and on which day it was set. Null until the cookies have been asked for. */
const stamps = stored<Stamps | null>(COOKIE_STAMPS, areStamps, null);

async function send(path: string, init: RequestInit): Promise<unknown> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** For storage that is new, or that the browser has cleared. */
async function restore(): Promise<void> {
  if (stamps.read()) return;
  const kept = await send(PATH, {});
  if (!areCredentials(kept)) return;
  const missing = kept.filter(({ squadId }) => credentials.read().every((held) => held.squadId !== squadId));
  stamps.write({});
  if (missing.length) credentials.write([...credentials.read(), ...missing]);
}

async function renew(): Promise<void> {
  await restore();
  const held = credentials.read();
  for (const { squadId, token } of held) {
    const stamp = `${token.slice(-8)} ${new Date().toDateString()}`;
    if (stamps.read()?.[squadId] === stamp) continue;
    await send(PATH, { method: 'PUT', headers: { authorization: `Bearer ${token}`, 'debrief-squad': squadId } });
    stamps.update((all) => ({ ...all, [squadId]: stamp }));
  }
  for (const left of Object.keys(stamps.read() ?? {}).filter((id) => held.every(({ squadId }) => squadId !== id))) {
    await send(`${PATH}/${left}`, { method: 'DELETE' });
    stamps.update((all) => Object.fromEntries(Object.entries(all ?? {}).filter(([id]) => id !== left)));
  }
}

/**
 * Keeps each credential in a cookie too, which outlasts Safari's clearing of storage. A device that holds none waits
 * for its cookies before it shows a screen. What fails is tried again when a squad is next opened.
 */
export async function keepSignInCookies(): Promise<void> {
  if (!credentials.read().length) await restore().catch(() => undefined);
  let queue = Promise.resolve();
  const enqueue = (): void => void (queue = queue.then(renew).catch(() => undefined));
  credentials.subscribe(enqueue);
  enqueue();
}
