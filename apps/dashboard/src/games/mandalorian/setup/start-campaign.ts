import { graphql } from '../../../api/graphql';

export const StartCampaign = graphql(`
  mutation StartMandalorian($squadId: ID!, $setup: MandalorianSetupInput!, $commandId: ID) {
    campaign: startMandalorian(squadId: $squadId, setup: $setup, commandId: $commandId) {
      id
    }
  }
`);
