import type { Client } from 'graphql-ws';
import type { CopyPage } from '../../../worker/src/protocol';
import type { Credential } from '../device/credentials';
import { sharedValue } from '../device/shared-value';
import { withWorker } from './worker';

type Member = Pick<Credential, 'squadId' | 'token'>;

const LOG_COPY = 'subscription LogCopy($ends: String!) { logCopy(ends: $ends) { fromStart records hasMore } }';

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
    const ends = await withWorker(({ copies }) => copies.ends(name));
    if (stopped) return;
    pushes = socket.iterate({ query: LOG_COPY, variables: { ends } });
    for await (const { data } of pushes) {
      if (!data) return;
      await withWorker(({ copies }) => copies.add(name, data.logCopy));
      if (!data.logCopy.hasMore) copiedAt.write(Date.now());
    }
  }

  // Without a worker or storage there is no copy, and actions only wait. A lost socket starts this again.
  follow().catch(() => undefined);
  return () => {
    stopped = true;
    void pushes?.return?.();
  };
}

export function removeCopy(member: Member): void {
  withWorker(({ copies }) => copies.remove(copyNameOf(member))).catch(() => undefined);
}
