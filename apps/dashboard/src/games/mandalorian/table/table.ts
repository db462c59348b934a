import { HeadFields } from '../../../campaign/campaign-head';
import { type OfGame, ofGame } from '../../../campaign/of-game';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { type Answer, useLiveQuery } from '../../../graphql/use-live-query';
import { OptionFields } from '../../../table/menus';
import { OpenFields } from '../campaign/state';

const Table = graphql(
  `
    query MandalorianTable($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...HeadFields
        last: head {
          number
          details
        }
        board: state {
          __typename
          ...OpenFields
          ... on MandalorianState {
            liveLogRefusal {
              message
              rule
            }
            held: seats {
              number
              secrets {
                motivation
                hand
                planningDrawn
              }
            }
            options {
              ...OptionFields
            }
          }
        }
      }
    }
  `,
  [HeadFields, OpenFields, OptionFields],
);

export interface TableProps {
  campaign: OfGame<ResultOf<typeof Table>['campaign'], 'MandalorianState'>;
}

/** Never from the cache: the Table and the report lead to each other by whether a mission is in play. */
export function useTable(campaignId: string): Answer<TableProps> {
  return ofGame('MandalorianState', useLiveQuery(Table, { campaignId }, 'network-only'));
}
