import { graphql, type ResultOf } from '../graphql/graphql';
import { type Answer, useLiveQuery } from '../graphql/use-live-query';
import { useCampaignId } from '../paths';

export const GameOfCampaign = graphql(`
  query GameOfCampaign($campaignId: ID!) {
    campaign(id: $campaignId) {
      id
      game
      paper
    }
  }
`);

export function useGameOfCampaign(): Answer<ResultOf<typeof GameOfCampaign>> {
  return useLiveQuery(GameOfCampaign, { campaignId: useCampaignId() }, { lasting: true });
}
