import { createContext, use } from 'react';
import { useMembership } from '../../api/membership';
import type { Command } from '../../api/use-command';

/** What follows each Save in the editors within, whether or not it `changed` the box. */
export const AfterBoxEdit = createContext<((changed: boolean) => void) | undefined>(undefined);

export function useEntryCommand<Data, Entry>(
  edit: Command<Data, { squadId: string; entry: Entry }>,
): Command<Data, Entry> {
  const after = use(AfterBoxEdit);
  const { squadId } = useMembership();
  return {
    ...edit,
    send: (entry, onDone) =>
      edit.send({ squadId, entry }, (data) => {
        after?.(true);
        return onDone?.(data);
      }),
  };
}
