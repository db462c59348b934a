import { HeadFields } from '../../../campaign/campaign-head';
import { type OfGame, ofGame } from '../../../campaign/of-game';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { type Answer, useLiveQuery } from '../../../graphql/use-live-query';
import { GuideFields } from '../../../table/guide';
import { OptionFields } from '../../../table/menus';
import { BoxUpdateFields, StateFields } from '../campaign/state';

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
  campaign: OfGame<ResultOf<typeof Table>['campaign'], 'VSabotageState'>;
}

export function useTable(campaignId: string): Answer<TableProps> {
  return ofGame('VSabotageState', useLiveQuery(Table, { campaignId }));
}
