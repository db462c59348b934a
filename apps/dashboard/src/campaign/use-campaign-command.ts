import { useSyncExternalStore } from 'react';
import type { TypedDocumentNode } from 'urql';
import { onChange } from '../graphql/changes';
import { type Command, useCommand } from '../graphql/use-command';

export interface Versioned {
  id: string;
  version: number;
}

const written = new Map<string, number>();

/** Pending until the screen shows what this device wrote, so that a quick second tap never acts on the state before. */
export function useCampaignCommand<
  Data extends { campaign: Versioned },
  Variables extends { commandId?: string | null },
>(mutation: TypedDocumentNode<Data, Variables>, shown: Versioned): Command<Data, Variables> {
  const { send, pending, error } = useCommand(mutation);
  const latest = useSyncExternalStore(onChange, () => written.get(shown.id) ?? 0);
  return {
    error,
    pending: pending || shown.version < latest,
    send: (variables, onDone) =>
      send(variables, (data) => {
        written.set(shown.id, data.campaign.version);
        return onDone?.(data);
      }),
  };
}
