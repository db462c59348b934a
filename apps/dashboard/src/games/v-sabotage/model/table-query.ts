import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';
import { GuideFields } from '../../../components/table/guide';
import { OptionFields } from '../../../components/table/menus';
import { BoxUpdateFields, StateFields } from './state';

const TableFields = graphql(
  `
    fragment TableFields on VSabotageState {
      ...StateFields
      digital
      xpDecks {
        id
        name
      }
      guide {
        ...GuideFields
      }
      options {
        ...OptionFields
      }
    }
  `,
  [StateFields, GuideFields, OptionFields],
);

const Table = graphql(
  `
    query VSabotageTable($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...HeadFields
        ...BoxUpdateFields
        last: head {
          number
          details
        }
        squad {
          id
          medals {
            ticked
          }
        }
        board: state {
          __typename
          ...TableFields
        }
      }
    }
  `,
  [HeadFields, BoxUpdateFields, TableFields],
);

export interface TableProps {
  campaign: NarrowedToGame<ResultOf<typeof Table>['campaign'], 'VSabotageState'>;
}

export function useTable(campaignId: string): QueryResult<TableProps> {
  return narrowToGame('VSabotageState', useLiveQuery(Table, { campaignId }));
}
