import { useEffect, useState } from 'react';
import { type AnyVariables, type CombinedError, type RequestPolicy, type TypedDocumentNode, useQuery } from 'urql';
import { onChange } from './changes';
import { isUnanswered } from './client';

export interface Answer<Data> {
  data: Data | undefined;
  error: CombinedError | undefined;
}

const ASK_AGAIN_MS = 4000;

/** Asks again after every change. The last answer stays up while the next is on its way, or the network is down. */
export function useLiveQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  requestPolicy?: RequestPolicy,
): Answer<Data> {
  const [{ data, error }, ask] = useQuery<Data>({ query, variables, requestPolicy });
  useEffect(() => onChange(() => ask({ requestPolicy: 'network-only' })), [ask]);

  useEffect(() => {
    if (!error?.networkError) return undefined;
    // The socket may outlive a lost request, and then nothing else would ask again.
    const timer = setTimeout(() => ask({ requestPolicy: 'network-only' }), ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [ask, error]);

  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);

  const refused = error !== undefined && !isUnanswered(error);
  return { data: refused ? undefined : (data ?? last), error };
}
