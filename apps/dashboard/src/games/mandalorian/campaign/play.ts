import { ChangedCampaign } from '../../../campaign/campaign-head';
import { useCampaignCommand, type Versioned } from '../../../campaign/use-campaign-command';
import { graphql, type Schema } from '../../../graphql/graphql';
import type { Command } from '../../../graphql/use-command';

const Play = graphql(
  `
    mutation PlayMandalorian($campaignId: ID!, $action: MandalorianAction!, $expectedVersion: Int!, $commandId: ID) {
      campaign: playMandalorian(
        campaignId: $campaignId
        action: $action
        expectedVersion: $expectedVersion
        commandId: $commandId
      ) {
        ...ChangedCampaign
      }
    }
  `,
  [ChangedCampaign],
);

export type Action = Schema<'MandalorianAction'>;

export function usePlay({ id, version }: Versioned): Command<unknown, Action> {
  const { send, ...progress } = useCampaignCommand(Play, { id, version });
  return { ...progress, send: (action, onDone) => send({ campaignId: id, expectedVersion: version, action }, onDone) };
}
