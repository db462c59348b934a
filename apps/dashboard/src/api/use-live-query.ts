import { useEffect, useEffectEvent, useState } from 'react';
import {
  type AnyVariables,
  type CombinedError,
  createRequest,
  type TypedDocumentNode,
  useClient,
  useQuery,
} from 'urql';
import { useStored } from '../device/stored';
import { onChange, type Push } from './changes';
import { isUnanswered } from './errors';
import { lastAnswer } from './last-answers';
import { recall, remember } from './recent-answers';
import { engineIsStarting } from './worker';

export interface QueryResult<Data> {
  data: Data | undefined;
  error: CombinedError | undefined;
}

interface Liveness<Data> {
  /** No change alters the answer, so it is asked for once. */
  lasting?: boolean;
  /** Spares the request where a push shows that the answer still holds. */
  holdsAfter?: (push: Push, data: Data) => boolean;
  /** The answer that the latest push carried. While there is one, nothing is asked. */
  pushed?: Data;
}

/** For `holdsAfter`, where an answer depends on the squad alone, and on none of its campaigns. */
export const squadIsUnchanged = ({ version }: Push, { squad }: { squad?: { version: number } }): boolean =>
  version === squad?.version;

const ASK_AGAIN_MS = 4000;

/** Asks again after every change. The last answer stays up while the next is on its way, or the network is down. */
export function useLiveQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { lasting = false, holdsAfter, pushed }: Liveness<NoInfer<Data>> = {},
): QueryResult<Data> {
  const question = { client: useClient(), query, variables };
  const recalled = recall(question);
  const pause = pushed !== undefined || (lasting && recalled !== undefined);
  const [asked, ask] = useQuery<Data>({ query, variables, pause });
  // While a request is on its way, urql still gives its former answer, which may be older than a push or to other variables.
  const isCurrent = !asked.fetching && asked.operation?.key === createRequest(query, variables).key;
  const answered = pushed ?? (isCurrent ? asked.data : undefined);
  const error = pushed ? undefined : asked.error;

  const keep = useEffectEvent((fresh: Data) => remember(question, fresh, lasting));
  useEffect(() => {
    if (answered) keep(answered);
  }, [answered]);

  const changed = useEffectEvent((push?: Push) => {
    const holds = pause || (answered && (lasting || (push && holdsAfter?.(push, answered))));
    if (!holds) ask();
  });
  useEffect(() => onChange((push) => changed(push)), []);

  useEffect(() => {
    if (!error?.networkError) return undefined;
    // The socket may outlive a lost request, and then nothing else would ask again.
    const timer = setTimeout(ask, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [ask, error]);

  const isStarting = useStored(engineIsStarting);
  const [last, setLast] = useState<Data>();
  const latest = answered ?? recalled ?? (isStarting && !last ? lastAnswer(question) : undefined);
  if (latest && latest !== last) setLast(latest);

  const refused = error !== undefined && !isUnanswered(error);
  return { data: refused ? undefined : (latest ?? last), error };
}
