import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';
import { OpenFields } from './state';

const BoardAt = graphql(
  `
    query MandalorianOverview($campaignId: ID!, $at: Int) {
      campaign(id: $campaignId) {
        ...HeadFields
        squad {
          members {
            id
            name
            revoked
          }
        }
        board: state(at: $at) {
          __typename
          ...OpenFields
          ... on MandalorianState {
            latest {
              log
            }
          }
        }
      }
    }
  `,
  [HeadFields, OpenFields],
);

type CampaignWithBoard = NarrowedToGame<ResultOf<typeof BoardAt>['campaign'], 'MandalorianState'>;

/** At the head, or at a moment. It leaves out the list of missions, which grows with the campaign. */
export function useBoard(campaignId: string, at?: number): QueryResult<{ campaign: CampaignWithBoard }> {
  return narrowToGame('MandalorianState', useLiveQuery(BoardAt, { campaignId, at }));
}
