import { proxy } from 'comlink';
import { isRecord } from '../data/type-guards';
import type { Credential } from '../device/credentials';
import { announceChange, announcePush, type Push, SQUAD_CHANGED } from './changes';
import { headersFor } from './client';
import { type Subscribe, subscribeAtHome } from './home-subscriptions';
import { withWorker } from './worker';

const RETRY_MS = 1500;

const isPush = (result: unknown): result is { data: { squadChanged: Push } } =>
  isRecord(result) && isRecord(result.data);

function subscribingWith(headers: Record<string, string>): Subscribe {
  return (operation, { next, ended }) => {
    const request = { path: '/graphql', headers, body: JSON.stringify(operation) };
    let isWanted = true;
    let subscription: Promise<() => void> | undefined;

    // One call to the worker lasts as long as the subscription, and so fails if the worker does.
    const untilEnded = withWorker(
      ({ device }) =>
        new Promise<void>((end, fail) => {
          const push = (json: string | null): void => (json === null || !isWanted ? end() : next(JSON.parse(json)));
          subscription = device.subscribe(request, proxy(push));
          subscription.catch(fail);
        }),
    );
    void untilEnded.catch(() => undefined).then(() => isWanted && ended());

    return () => {
      isWanted = false;
      subscription?.then((end) => end()).catch(() => undefined);
    };
  };
}

/** As `watchSquad`, for a squad that lives on this device. It hears of other tabs' changes too. */
export function watchDevice({ squadId, token }: Pick<Credential, 'squadId' | 'token'>, language: string): () => void {
  const subscribe = subscribingWith(headersFor(language, token));
  const follow = (): (() => void) => subscribe({ query: SQUAD_CHANGED, variables: { squadId } }, { next, ended });
  let retryTimer: number | undefined;
  let unsubscribe = follow();

  function next(result: unknown): void {
    subscribeAtHome.write(isPush(result) ? subscribe : undefined);
    if (isPush(result)) announcePush(result.data.squadChanged);
    else announceChange();
  }

  function ended(): void {
    subscribeAtHome.write(undefined);
    retryTimer = setTimeout(() => (unsubscribe = follow()), RETRY_MS);
  }

  // A tab in the background may be frozen, and miss what another told it.
  document.addEventListener('visibilitychange', announceChange);
  return () => {
    document.removeEventListener('visibilitychange', announceChange);
    clearTimeout(retryTimer);
    subscribeAtHome.write(undefined);
    unsubscribe();
  };
}
