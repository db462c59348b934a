import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { usePushedQuery } from '../../../api/use-pushed-query';
import { BoxUpdateFields } from '../../../components/box/box-update';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';
import { SpanFields } from '../../../components/table/use-prospects';
import { OpenFields, ThreatValues } from './state';

const TableFields = graphql(
  `
    fragment MandalorianTableFields on Campaign {
      ...HeadFields
      ...BoxUpdateFields
      last: head {
        number
        details
      }
      spansInPlay {
        ...SpanFields
      }
      squad {
        envelope: mandalorianEnvelope
        members {
          id
          name
          revoked
        }
        box: mandalorianBox {
          threats {
            ...ThreatValues
          }
          own {
            kind
            name
            note
          }
        }
      }
      board: state {
        __typename
        ...OpenFields
        ... on MandalorianState {
          needsLiveLog
          seatsMatter
          missionRules {
            name
            rules
          }
          enemyRules {
            name
            rules
          }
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
          options: optionValues
        }
      }
    }
  `,
  [HeadFields, BoxUpdateFields, SpanFields, OpenFields, ThreatValues],
);

const Table = graphql(
  `
    query MandalorianTable($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...MandalorianTableFields
      }
    }
  `,
  [TableFields],
);

const TableChanged = graphql(
  `
    subscription MandalorianTableChanged($squadId: ID!, $campaignId: ID!) {
      squadChanged(squadId: $squadId) {
        campaign(id: $campaignId) {
          ...MandalorianTableFields
        }
      }
    }
  `,
  [TableFields],
);

export interface TableProps {
  campaign: NarrowedToGame<ResultOf<typeof Table>['campaign'], 'MandalorianState'>;
}

export function useTable(campaignId: string): QueryResult<TableProps> {
  return narrowToGame('MandalorianState', useLiveQuery(Table, { campaignId }));
}

/** For the screens that stay open during play. */
export function usePushedTable(campaignId: string): QueryResult<TableProps> {
  return narrowToGame('MandalorianState', usePushedQuery(Table, TableChanged, campaignId));
}
