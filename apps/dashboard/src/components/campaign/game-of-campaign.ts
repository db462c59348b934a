import { graphql, type ResultOf } from '../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import { useCampaignId } from '../../navigation/paths';

export const GameOfCampaign = graphql(`
  query GameOfCampaign($campaignId: ID!) {
    campaign(id: $campaignId) {
      id
      game
      paper
    }
  }
`);

export function useGameOfCampaign(): QueryResult<ResultOf<typeof GameOfCampaign>> {
  return useLiveQuery(GameOfCampaign, { campaignId: useCampaignId() }, { lasting: true });
}
