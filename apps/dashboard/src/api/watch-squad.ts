import { type Client, createClient } from 'graphql-ws';
import { checkBuild } from '../device/build';
import type { Credential } from '../device/credentials';
import { sharedValue } from '../device/shared-value';
import { announceChange, announcePush, type Push, SQUAD_CHANGED } from './changes';
import { type Subscribe, subscribeAtHome } from './home-subscriptions';
import { socketIsUp } from './socket-status';

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 5_000;
const RETRY_MS = 1_500;

/** The socket, while it is connected. */
export const openSocket = sharedValue<Client | undefined>(undefined);

/**
 * Announces every change to the squad or its campaigns, until the returned function is called. The server pushes
 * once on subscribing, so reconnecting is also catching up.
 */
export function watchSquad({ squadId, token }: Pick<Credential, 'squadId' | 'token'>, language: string): () => void {
  let stopped = false;
  let connected = false;
  let pongTimer: number | undefined;
  let retryTimer: number | undefined;

  const socket = createClient({
    // A browser's socket cannot send the header that a proxy routes by.
    url: `${location.origin.replace(/^http/, 'ws')}/graphql?squad=${squadId}`,
    connectionParams: { authorization: `Bearer ${token}`, language },
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: PONG_WITHIN_MS,
    retryAttempts: 0,
    on: {
      // The socket of a phone that slept looks open, and is dead.
      ping: (received) => {
        if (!received) pongTimer = setTimeout(() => socket.terminate(), PONG_WITHIN_MS);
      },
      pong: () => clearTimeout(pongTimer),
      closed: () => clearTimeout(pongTimer),
    },
  });

  const subscribeOnSocket: Subscribe = (operation, { next, ended }) => {
    let isWanted = true;
    // graphql-ws also completes a subscription that its own subscriber leaves.
    const end = (): void => (isWanted ? ended() : undefined);
    const unsubscribe = socket.subscribe(operation, { next, error: end, complete: end });
    return () => {
      isWanted = false;
      unsubscribe();
    };
  };

  function report(push?: Push): void {
    if (stopped) return;
    const online = push !== undefined;
    // A server that was away may have come back newer.
    if (online && !connected) checkBuild();
    connected = online;
    socketIsUp.write(online);
    openSocket.write(online ? socket : undefined);
    subscribeAtHome.write(online ? subscribeOnSocket : undefined);
    if (push) announcePush(push);
    // If the socket was lost to a revoked token, the queries will say so.
    else announceChange();
  }

  function lost(): void {
    report();
    retryTimer = setTimeout(subscribe, RETRY_MS * (1 + Math.random()));
  }

  function subscribe(): void {
    clearTimeout(retryTimer);
    retryTimer = undefined;
    if (stopped) return;
    socket.subscribe<{ squadChanged: Push }>(
      { query: SQUAD_CHANGED, variables: { squadId } },
      { next: ({ data }) => report(data?.squadChanged), error: lost, complete: lost },
    );
  }

  function wake(): void {
    if (retryTimer === undefined) announceChange();
    else subscribe();
  }

  const page = new AbortController();
  addEventListener('offline', () => socket.terminate(), page);
  addEventListener('online', wake, page);
  document.addEventListener('visibilitychange', wake, page);
  subscribe();

  return () => {
    stopped = true;
    socketIsUp.write(true);
    openSocket.write(undefined);
    subscribeAtHome.write(undefined);
    page.abort();
    Promise.resolve(socket.dispose()).catch(() => undefined);
  };
}
