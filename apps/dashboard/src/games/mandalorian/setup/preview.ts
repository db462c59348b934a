import { graphql, type ResultOf, type Schema } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';

const PreviewSetup = graphql(`
  query PreviewMandalorianSetup($squadId: ID!, $campaignId: ID, $setup: MandalorianSetupInput!) {
    preview: previewMandalorianSetup(squadId: $squadId, campaignId: $campaignId, setup: $setup) {
      notices
      takesBis
      takesBoard
      boardOptions {
        id
        name
      }
      mostPlayers
      refusal {
        rule
        message
        overridable
      }
      choices {
        mode
        difficulty
        players
        warlord
        digital
        characters {
          id
          name
        }
      }
      missions {
        id
        name
        refusal {
          rule
          message
        }
      }
      modes {
        id
        name
        refusal {
          rule
          message
        }
      }
      difficulties {
        id
        name
        refusal {
          rule
          message
        }
      }
      characters {
        id
        name
        refusal {
          rule
          message
        }
      }
      drawSources {
        id
        name
        refusal {
          rule
          message
        }
      }
    }
  }
`);

/** Only what players touched: the server fills in the rest from the last mission. */
export type Draft = Schema<'MandalorianSetupInput'>;
export type Preview = ResultOf<typeof PreviewSetup>['preview'];

export interface DraftProps {
  draft: Draft;
  preview: Preview;
  change: (changes: Draft) => void;
}

export function usePreview(setup: Draft, campaignId: string | undefined): QueryResult<{ preview: Preview }> {
  return useLiveQuery(PreviewSetup, { squadId: useMembership().squadId, campaignId, setup });
}
