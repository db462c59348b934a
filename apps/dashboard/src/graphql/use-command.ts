import { useRef, useState } from 'react';
import { type CombinedError, type OperationResult, type TypedDocumentNode, useClient } from 'urql';
import { expectPush } from './changes';
import { isUnanswered } from './errors';

export interface Progress {
  pending: boolean;
  error: CombinedError | undefined;
  /** It is kept on this device until the server answers. */
  queued?: boolean;
}

export interface Command<Data, Variables> extends Progress {
  /** `onDone` runs only if the command was accepted; otherwise `error` says why not. */
  send: (variables: Variables, onDone?: (data: Data) => unknown) => void;
}

const RETRY_DELAYS_MS = [400, 1200, 2500];

/** crypto.randomUUID needs a secure context, which a home server over plain HTTP is not. */
export function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A command that got no answer may have been applied, so it keeps its id however often it is sent again. */
export function useCommand<Data, Variables extends { commandId?: string | null }>(
  mutation: TypedDocumentNode<Data, Variables>,
): Command<Data, Variables> {
  const client = useClient();
  const unanswered = useRef(new Map<string, string>());
  const [inFlight, setInFlight] = useState(0);
  const [error, setError] = useState<CombinedError>();

  async function deliver(variables: Variables): Promise<Data | undefined> {
    const asked = JSON.stringify(variables);
    const commandId = unanswered.current.get(asked) ?? newCommandId();
    unanswered.current.set(asked, commandId);

    const attempt = async (): Promise<OperationResult<Data>> => {
      const over = expectPush();
      const result = await client.mutation(mutation, { ...variables, commandId });
      over(!result.error);
      return result;
    };

    let result = await attempt();
    for (const delay of RETRY_DELAYS_MS) {
      if (!isUnanswered(result.error)) break;
      await new Promise((resolve) => setTimeout(resolve, delay));
      result = await attempt();
    }

    if (!isUnanswered(result.error)) unanswered.current.delete(asked);
    setError(result.error);
    return result.error ? undefined : result.data;
  }

  async function run(variables: Variables, onDone?: (data: Data) => unknown): Promise<void> {
    setError(undefined);
    setInFlight((count) => count + 1);
    const data = await deliver(variables);
    if (data) await onDone?.(data);
    setInFlight((count) => count - 1);
  }

  return { send: (variables, onDone) => void run(variables, onDone), pending: inFlight > 0, error };
}
