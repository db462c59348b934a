import { CombinedError, type OperationResult } from 'urql';
import type { HostRequest } from '../../../worker/src/protocol';
import { mutationOf, type Saved } from './mutations';
import type { OutboxEntry } from './queue';

export type Reply = Pick<OperationResult<Saved>, 'data' | 'error'>;

/** An entry is posted without urql, which would send it only after React has drawn the press. */
export const requestOf = (entry: OutboxEntry, headers: Record<string, string>): HostRequest => ({
  path: '/graphql',
  headers: { ...headers, 'content-type': 'application/json' },
  body: JSON.stringify(mutationOf(entry)),
});

/** Whatever is no GraphQL result, such as a proxy's page, counts as a failure of the network. */
export async function replyOf(answer: Response | Promise<Response>): Promise<Reply> {
  try {
    const response = await answer;
    const read = (): Promise<{ data?: Saved | null; errors?: object[] }> => response.json();
    const { data, errors } = await read();
    if (errors) return { error: new CombinedError({ graphQLErrors: errors, response }) };
    if (data) return { data };
  } catch {
    // The entry is sent again, so the cause does not matter.
  }
  return { error: new CombinedError({ networkError: new Error('No answer') }) };
}
