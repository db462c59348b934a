import { createContext, use } from 'react';
import { useMembership } from '../frame/membership';
import type { Command } from '../graphql/use-command';

/** What follows each entry saved by the editors within. */
export const AfterBoxEdit = createContext<(() => void) | undefined>(undefined);

export function useEntryCommand<Data, Entry>(
  edit: Command<Data, { squadId: string; entry: Entry }>,
): Command<Data, Entry> {
  const after = use(AfterBoxEdit);
  const { squadId } = useMembership();
  return {
    ...edit,
    send: (entry, onDone) =>
      edit.send({ squadId, entry }, (data) => {
        after?.();
        return onDone?.(data);
      }),
  };
}
