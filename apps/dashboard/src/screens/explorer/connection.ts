import { proxy } from 'comlink';
import type { FormattedExecutionResult } from 'graphql';
import { createClient } from 'graphql-ws';
import type { Connection } from '../../../explorer/protocol';
import { headersFor } from '../../api/client';
import { fetchFromDevice, startDevice, withWorker } from '../../api/worker';
import { isRecord } from '../../data/type-guards';
import type { Credential } from '../../device/credentials';
import { isSite } from '../../device/site';

/** To the squad's home. A header that is typed into the explorer, such as another token, replaces the device's own. */
export function connectionFor(language: string, credential: Credential | undefined): Connection {
  const own = headersFor(language, credential?.token, credential?.squadId);
  const url = `${location.origin.replace(/^http/, 'ws')}/graphql${credential ? `?squad=${credential.squadId}` : ''}`;
  return {
    fetch(_, init) {
      const headers = { ...own, ...Object.fromEntries(new Headers(init?.headers)) };
      return (isSite ? fetchFromDevice : fetch)('/graphql', { ...init, headers });
    },
    subscriptionClient: isSite
      ? { iterate: (request) => pushesOfDevice(own, JSON.stringify(request)) }
      : createClient({ url, connectionParams: own, retryAttempts: 0 }),
  };
}

function pushesOfDevice(
  headers: Record<string, string>,
  body: string,
): AsyncIterableIterator<FormattedExecutionResult> {
  let end: (() => void) | undefined;
  let isOver = false;
  const reader = new ReadableStream<FormattedExecutionResult>({
    async start(stream) {
      const push = (json: string | null): void => {
        const result: unknown = json && JSON.parse(json);
        if (isOver) return;
        if (isRecord(result)) stream.enqueue(result);
        else stream.close();
      };
      await startDevice();
      end = await withWorker(({ device }) => device.subscribe({ path: '/graphql', headers, body }, proxy(push)));
      if (isOver) end();
    },
    cancel() {
      isOver = true;
      end?.();
    },
  }).getReader();

  // Safari cannot iterate over a stream itself.
  const pushes: AsyncIterableIterator<FormattedExecutionResult> = {
    next: () => reader.read(),
    return: () => reader.cancel().then(() => ({ done: true, value: undefined })),
    [Symbol.asyncIterator]: () => pushes,
  };
  return pushes;
}
