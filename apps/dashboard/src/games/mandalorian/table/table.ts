import { HeadFields } from '../../../campaign/campaign-head';
import { type OfGame, ofGame } from '../../../campaign/of-game';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { type Answer, useLiveQuery } from '../../../graphql/use-live-query';
import { OptionFields } from '../../../table/menus';
import { OpenFields, ThreatValues } from '../campaign/state';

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

export function useTable(campaignId: string): Answer<TableProps> {
  return ofGame('MandalorianState', useLiveQuery(Table, { campaignId }));
}
