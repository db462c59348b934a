import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { usePushedQuery } from '../../../api/use-pushed-query';
import { BoxUpdateFields } from '../../../components/box/box-update';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';
import { GuideFields } from '../../../components/table/guide';
import { SpanFields } from '../../../components/table/use-prospects';
import { StateFields } from './state';

const TableFields = graphql(
  `
    fragment VSabotageTableFields on Campaign {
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
        medals {
          ticked
        }
      }
      board: state {
        __typename
        ...StateFields
        ... on VSabotageState {
          xpDecks {
            id
            name
          }
          guide {
            ...GuideFields
          }
          options: optionValues
        }
      }
    }
  `,
  [HeadFields, BoxUpdateFields, SpanFields, StateFields, GuideFields],
);

const Table = graphql(
  `
    query VSabotageTable($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...VSabotageTableFields
      }
    }
  `,
  [TableFields],
);

const TableChanged = graphql(
  `
    subscription VSabotageTableChanged($squadId: ID!, $campaignId: ID!) {
      squadChanged(squadId: $squadId) {
        campaign(id: $campaignId) {
          ...VSabotageTableFields
        }
      }
    }
  `,
  [TableFields],
);

export interface TableProps {
  campaign: NarrowedToGame<ResultOf<typeof Table>['campaign'], 'VSabotageState'>;
}

export function useTable(campaignId: string): QueryResult<TableProps> {
  return narrowToGame('VSabotageState', useLiveQuery(Table, { campaignId }));
}

/** For the screens that stay open during play. */
export function usePushedTable(campaignId: string): QueryResult<TableProps> {
  return narrowToGame('VSabotageState', usePushedQuery(Table, TableChanged, campaignId));
}
