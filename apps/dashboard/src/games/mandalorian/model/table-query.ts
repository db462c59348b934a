import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type OfGame, ofGame } from '../../../components/campaign/of-game';
import { OptionFields } from '../../../components/table/menus';
import { OpenFields, ThreatValues } from './state';

const Table = graphql(
  `
    query MandalorianTable($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...HeadFields
        boxUpdate {
          changes
          obstacles
        }
        last: head {
          number
          details
        }
        squad {
          members {
            id
            name
            revoked
          }
          box: mandalorianBox {
            threats {
              ...ThreatValues
            }
          }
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
  [HeadFields, OpenFields, OptionFields, ThreatValues],
);

export interface TableProps {
  campaign: OfGame<ResultOf<typeof Table>['campaign'], 'MandalorianState'>;
}

export function useTable(campaignId: string): QueryResult<TableProps> {
  return ofGame('MandalorianState', useLiveQuery(Table, { campaignId }));
}
