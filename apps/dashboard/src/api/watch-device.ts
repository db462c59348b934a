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
  let subscription: Promise<() => void> | undefined;

  function receive(json: string): void {
    const result: unknown = JSON.parse(json);
    if (isPush(result)) announcePush(result.data.squadChanged);
    else announceChange();
  }

  /** One call to the worker lasts as long as the subscription, and so fails if the worker does. */
  const untilEnded = (): Promise<void> =>
    withWorker(
      ({ device }) =>
        new Promise((ended, failed) => {
          const push = (json: string | null): void => (json === null || stopped ? ended() : receive(json));
          subscription = device.subscribe(request, proxy(push));
          subscription.catch(failed);
        }),
    );

  async function follow(): Promise<void> {
    while (!stopped) {
      await untilEnded().catch(() => undefined);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  // A tab in the background may be frozen, and miss what another told it.
  document.addEventListener('visibilitychange', announceChange);
  void follow();
  return () => {
    stopped = true;
    document.removeEventListener('visibilitychange', announceChange);
    subscription?.then((end) => end()).catch(() => undefined);
  };
}
