import { ChangedCampaign } from '../../../campaign/campaign-head';
import { graphql } from '../../../graphql/graphql';

export const Play = graphql(
  `
    mutation PlayVSabotage($campaignId: ID!, $action: VSabotageAction!, $expectedVersion: Int!, $commandId: ID) {
      playVSabotage(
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
