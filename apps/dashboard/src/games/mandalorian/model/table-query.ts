import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { BoxUpdateFields } from '../../../components/box/box-update';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';
import { OptionFields } from '../../../components/table/menus';
import { OpenFields, ThreatValues } from './state';

const Table = graphql(
  `
    query MandalorianTable($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...HeadFields
        ...BoxUpdateFields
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
            needsLiveLog
            seatsMatter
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
  [HeadFields, BoxUpdateFields, OpenFields, OptionFields, ThreatValues],
);

export interface TableProps {
  campaign: NarrowedToGame<ResultOf<typeof Table>['campaign'], 'MandalorianState'>;
}

export function useTable(campaignId: string): QueryResult<TableProps> {
  return narrowToGame('MandalorianState', useLiveQuery(Table, { campaignId }));
}
