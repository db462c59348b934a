import { useState } from 'react';
import { CombinedError } from 'urql';
import { useLocale } from 'use-intl';
import { isRecord } from '../data/type-guards';
import { isSite } from '../device/site';
import { headersFor } from './client';
import type { CommandStatus } from './use-command';
import { fetchFromDevice } from './worker';

/** A server takes no more, and a browser shows its refusal of a larger body as a lost connection. A device takes what a server does unzipped. */
export const MOST_MIB = isSite ? 128 : 16;

interface FileRequest {
  path: string;
  token?: string | undefined;
  body?: Blob;
  headers?: Record<string, string>;
}

interface FileRequests extends CommandStatus {
  /** `onDone` runs only if the server agreed; otherwise `error` says why not. */
  send: (
    request: FileRequest,
    onDone: (response: Response) => Promise<unknown>,
    onRefused?: (error: CombinedError) => void,
  ) => void;
}

/** Files are too large for GraphQL, so they have routes of their own, which refuse in the same way. */
export function useFileRequests(): FileRequests {
  const language = useLocale();
  const [progress, setProgress] = useState<CommandStatus>({ pending: false, error: undefined });

  async function run(
    { path, token, body, headers }: FileRequest,
    onDone: (response: Response) => Promise<unknown>,
  ): Promise<CombinedError | undefined> {
    const response = await (isSite ? fetchFromDevice : fetch)(`/files/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...headersFor(language, token, /^squads\/([^/]+)/.exec(path)?.[1]), ...headers },
      body,
    });
    if (response.ok) return onDone(response).then(() => undefined);
    const reply: unknown = await response.json();
    const errors = isRecord(reply) && Array.isArray(reply.errors) ? reply.errors : [];
    return new CombinedError({ graphQLErrors: errors.filter(isRecord) });
  }

  return {
    ...progress,
    send(request, onDone, onRefused) {
      setProgress({ pending: true, error: undefined });
      void run(request, onDone)
        .catch(() => new CombinedError({ networkError: new Error('No answer') }))
        .then((error) => {
          setProgress({ pending: false, error });
          if (error) onRefused?.(error);
        });
    },
  };
}

/** The reply of one of our own routes, whose shape the caller names. */
export function replyOf<Reply>(response: Response): Promise<Reply> {
  return response.json();
}
