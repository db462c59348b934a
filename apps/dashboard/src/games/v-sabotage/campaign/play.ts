import { ChangedCampaign } from '../../../campaign/campaign-head';
import { useCampaignCommand, type Versioned } from '../../../campaign/use-campaign-command';
import { graphql, type Schema } from '../../../graphql/graphql';
import type { Command } from '../../../graphql/use-command';

const Play = graphql(
  `
    mutation PlayVSabotage($campaignId: ID!, $action: VSabotageAction!, $expectedVersion: Int!, $commandId: ID) {
      campaign: playVSabotage(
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

export type Action = Schema<'VSabotageAction'>;

export function usePlay(campaign: Versioned): Command<unknown, Action> {
  const play = useCampaignCommand(Play, campaign);
  return {
    ...play,
    send: (action, onDone) => play.send({ campaignId: campaign.id, expectedVersion: campaign.version, action }, onDone),
  };
}
