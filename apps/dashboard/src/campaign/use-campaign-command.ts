import type { TypedDocumentNode } from 'urql';
import { useStored } from '../device/stored';
import { type Command, useCommand } from '../graphql/use-command';
import { noteWritten, written } from './written';

export interface Versioned {
  id: string;
  version: number;
}

/** Pending until the screen shows what this device wrote, so that a quick second tap never acts on the state before. */
export function useCampaignCommand<
  Data extends { campaign: Versioned },
  Variables extends { commandId?: string | null },
>(mutation: TypedDocumentNode<Data, Variables>, shown: Versioned): Command<Data, Variables> {
  const { send, pending, error } = useCommand(mutation);
  const latest = useStored(written)[shown.id]?.version ?? 0;
  return {
    error,
    pending: pending || shown.version < latest,
    send: (variables, onDone) =>
      send(variables, (data) => {
        noteWritten(shown.id, { version: data.campaign.version });
        return onDone?.(data);
      }),
  };
}
