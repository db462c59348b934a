import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { BoxUpdateFields } from '../../../components/box/box-update';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';
import { GuideFields } from '../../../components/table/guide';
import { OptionFields } from '../../../components/table/menus';
import { StateFields } from './state';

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
            options {
              ...OptionFields
              serves
            }
          }
        }
      }
    }
  `,
  [HeadFields, BoxUpdateFields, StateFields, GuideFields, OptionFields],
);

export interface TableProps {
  campaign: NarrowedToGame<ResultOf<typeof Table>['campaign'], 'VSabotageState'>;
}

export function useTable(campaignId: string): QueryResult<TableProps> {
  return narrowToGame('VSabotageState', useLiveQuery(Table, { campaignId }));
}
