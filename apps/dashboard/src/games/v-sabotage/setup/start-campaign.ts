import { graphql } from '../../../api/graphql';

export const StartCampaign = graphql(`
  mutation StartVSabotage($squadId: ID!, $setup: VSabotageSetupInput!, $name: String, $commandId: ID) {
    campaign: startVSabotage(squadId: $squadId, setup: $setup, name: $name, commandId: $commandId) {
      id
    }
  }
`);
