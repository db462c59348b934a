import { proxy } from 'comlink';
import { isRecord } from '../data/type-guards';
import type { Credential } from '../device/credentials';
import { announceChange, announcePush, type Push, SQUAD_CHANGED } from './changes';
import { headersFor } from './client';
import { withWorker } from './worker';

const RETRY_MS = 1500;

const isPush = (result: unknown): result is { data: { squadChanged: Push } } =>
  isRecord(result) && isRecord(result.data);

/** As `watchSquad`, for a squad that lives on this device. It hears of other tabs' changes too. */
export function watchDevice({ squadId, token }: Pick<Credential, 'squadId' | 'token'>, language: string): () => void {
  const body = JSON.stringify({ query: SQUAD_CHANGED, variables: { squadId } });
  const request = { path: '/graphql', headers: headersFor(language, token), body };
  let stopped = false;
  let subscription: Promise<(() => void) | undefined> | undefined;

  function receive(json: string | null): void {
    if (stopped) return;
    const result: unknown = JSON.parse(json ?? 'null');
    if (isPush(result)) announcePush(result.data.squadChanged);
    else if (json === null) setTimeout(subscribe, RETRY_MS);
    else announceChange();
  }

  function subscribe(): void {
    if (stopped) return;
    const started = withWorker(({ device }) => device.subscribe(request, proxy(receive)));
    subscription = started.catch(() => void receive(null));
  }

  // A tab in the background may be frozen, and miss what another told it.
  document.addEventListener('visibilitychange', announceChange);
  subscribe();
  return () => {
    stopped = true;
    document.removeEventListener('visibilitychange', announceChange);
    void subscription?.then((end) => end?.());
  };
}
