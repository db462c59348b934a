import { HeadFields } from '../../../campaign/campaign-head';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { type Answer, useLiveQuery } from '../../../graphql/use-live-query';
import { GuideFields } from '../../../table/guide';
import { OptionFields } from '../../../table/menus';
import { type Ours, ours, StateFields } from '../campaign/state';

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
  [HeadFields, TableFields],
);

export interface TableProps {
  campaign: Ours<ResultOf<typeof Table>>['campaign'];
}

export function useTable(campaignId: string): Answer<TableProps> {
  return ours(useLiveQuery(Table, { campaignId }));
}
