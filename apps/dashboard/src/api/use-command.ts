import { use, useState } from 'react';
import { type CombinedError, type OperationResult, stringifyDocument, type TypedDocumentNode, useClient } from 'urql';
import { useStored } from '../device/stored';
import { expectPush } from './changes';
import { isTooFast, isUnanswered } from './errors';
import { forecastSquad, waiting } from './forecast';
import { MembershipContext } from './membership';
import { operationName } from './operation-name';
import { keepUntilAnswered, markAnswered, NoAnswer, unanswered } from './unanswered';

export interface CommandStatus {
  pending: boolean;
  error: CombinedError | undefined;
  /** It is kept on this device until the server answers. */
  queued?: boolean;
}

export interface Command<Data, Variables> extends CommandStatus {
  /** `onDone` runs only if the command was accepted; otherwise `error` says why not. */
  send: (variables: Variables, onDone?: (data: Data) => unknown) => void;
  /** A command on the given subject has left this device and got no answer, so it may have been applied. */
  unconfirmed?: boolean;
}

/** The answer is the server's, or else a forecast of it, and the command is in the outbox. */
type Outcome<Data> = Pick<OperationResult<Data>, 'data' | 'error'> & { isAnswered: boolean };

const RETRY_DELAYS_MS = [400, 1200, 2500];

/**
 * A command keeps its id until it is answered, however often the player sends it again. Two commands are the same if
 * their variables are. Give a `subject` instead where a variable, such as the expected version, changes in between.
 */
export function useCommand<Data, Variables extends { commandId?: string | null }>(
  mutation: TypedDocumentNode<Data, Variables>,
  subject?: object,
): Command<Data, Variables> {
  const client = useClient();
  const squadId = use(MembershipContext)?.squadId;
  const operation = operationName(mutation);
  const kept = useStored(unanswered)[operation];
  const [inFlight, setInFlight] = useState(0);
  const [error, setError] = useState<CombinedError>();

  async function deliver(variables: Variables): Promise<Data | undefined> {
    const sent = keepUntilAnswered(operation, JSON.stringify(subject ?? variables), variables);
    const withId = { ...variables, ...sent.variables, commandId: sent.commandId };

    const attempt = async (): Promise<Outcome<Data>> => {
      const command = { query: stringifyDocument(mutation), variables: withId };
      const queued = squadId && forecastSquad.read() === squadId && waiting.read()?.add(squadId, command);
      if (queued) return { ...(await queued), isAnswered: true };
      const over = expectPush();
      const result = await client.mutation(mutation, withId);
      over(!result.error);
      return { ...result, isAnswered: !isUnanswered(result.error) };
    };

    let result = await attempt();
    for (const delay of RETRY_DELAYS_MS) {
      if (result.isAnswered) break;
      await new Promise((resolve) => setTimeout(resolve, delay));
      result = await attempt();
    }

    // The rate limit says nothing of what became of an earlier attempt.
    if (result.isAnswered && !isTooFast(result.error)) markAnswered(sent.commandId);
    setError(result.error?.networkError && !isTooFast(result.error) ? new NoAnswer() : result.error);
    return result.error ? undefined : result.data;
  }

  async function run(variables: Variables, onDone?: (data: Data) => unknown): Promise<void> {
    setError(undefined);
    setInFlight((count) => count + 1);
    const data = await deliver(variables);
    if (data) await onDone?.(data);
    setInFlight((count) => count - 1);
  }

  return {
    send: (variables, onDone) => void run(variables, onDone),
    pending: inFlight > 0,
    error,
    unconfirmed: kept !== undefined && kept.subject === JSON.stringify(subject),
  };
}
