import type { Client } from 'graphql-ws';
import type { CopyPage } from '../../../worker/src/protocol';
import type { Credential } from '../device/credentials';
import { sharedValue } from '../device/shared-value';
import { withWorker } from './worker';

type Member = Pick<Credential, 'squadId' | 'token'>;

const LOG_COPY = 'subscription LogCopy($ends: String!) { logCopy(ends: $ends) { fromStart records hasMore } }';

/** How long a pushed page waits before it is stored, so that a slow phone paints the table first. */
const STORE_AFTER_MS = 200;

let stored = Promise.resolve();

/** Resolves once every page that has come is in the copy, or has failed to be stored. */
export const untilStored = (): Promise<void> => stored;

/** A copy holds one member's secrets, so another token gets another. */
export const copyNameOf = ({ squadId, token }: Member): string => `debrief-copy-${squadId}-${token.slice(-8)}`;

/** When the copy last had all that the server did, by this page's clock. Null until then. */
export const copiedAt = sharedValue<number | null>(null);

/** Keeps this device's copy of a squad up to date, until the returned function is called. */
export function keepCopy(member: Member, socket: Client): () => void {
  const name = copyNameOf(member);
  let pushes: ReturnType<typeof socket.iterate<{ logCopy: CopyPage }>> | undefined;
  let stopped = false;

  async function follow(): Promise<void> {
    await untilStored();
    const ends = await withWorker(({ copies }) => copies.ends(name));
    if (stopped) return;
    pushes = socket.iterate({ query: LOG_COPY, variables: { ends } });
    // Pages are stored in order, and none after one that failed.
    let storing = Promise.resolve();
    for await (const { data } of pushes) {
      if (!data) return;
      const due = new Promise((resolve) => setTimeout(resolve, STORE_AFTER_MS));
      storing = Promise.all([storing, due]).then(() => store(data.logCopy));
      stored = storing.catch(stop);
    }
  }

  async function store(page: CopyPage): Promise<void> {
    await withWorker(({ copies }) => copies.add(name, page));
    if (!page.hasMore) copiedAt.write(Date.now());
  }

  function stop(): void {
    stopped = true;
    void pushes?.return?.();
  }

  // Without a worker or storage there is no copy, and actions only wait. A lost socket starts this again.
  follow().catch(() => undefined);
  return stop;
}

export function removeCopy(member: Member): void {
  untilStored()
    .then(() => withWorker(({ copies }) => copies.remove(copyNameOf(member))))
    .catch(() => undefined);
}
