import { graphql, type ResultOf } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { type Draft, setupOf } from './draft';

const RefusalFields = graphql(`
  fragment RefusalFields on Refusal {
    rule
    message
    overridable
  }
`);

const PreviewSetup = graphql(
  `
    query PreviewVSabotageSetup($squadId: ID!, $setup: VSabotageSetupInput!) {
      preview: previewVSabotageSetup(squadId: $squadId, setup: $setup) {
        notices
        expansion
        refusal {
          ...RefusalFields
        }
        operations {
          id
          name
          refusal {
            ...RefusalFields
          }
        }
        terrains {
          id
          name
          refusal {
            ...RefusalFields
          }
        }
        modes {
          id
          name
          refusal {
            ...RefusalFields
          }
        }
        expansions {
          id
          name
          refusal {
            ...RefusalFields
          }
        }
        commandos {
          id
          name
          refusal {
            ...RefusalFields
          }
        }
        drawSources {
          id
          name
          refusal {
            ...RefusalFields
          }
        }
        modifiers {
          id
          name
          refusal {
            ...RefusalFields
          }
        }
      }
    }
  `,
  [RefusalFields],
);

export type Preview = ResultOf<typeof PreviewSetup>['preview'];

export function usePreview(draft: Draft): QueryResult<{ preview: Preview }> {
  return useLiveQuery(PreviewSetup, { squadId: useMembership().squadId, setup: setupOf(draft) });
}
