import { useMembership } from '../../../frame/membership';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { type Answer, useLiveQuery } from '../../../graphql/use-live-query';
import { type Draft, setupOf } from './draft';

const Why = graphql(`
  fragment Why on Refusal {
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
          ...Why
        }
        operations {
          id
          name
          refusal {
            ...Why
          }
        }
        terrains {
          id
          name
          refusal {
            ...Why
          }
        }
        modes {
          id
          name
          refusal {
            ...Why
          }
        }
        expansions {
          id
          name
          refusal {
            ...Why
          }
        }
        commandos {
          id
          name
          refusal {
            ...Why
          }
        }
        drawSources {
          id
          name
          refusal {
            ...Why
          }
        }
        modifiers {
          id
          name
          refusal {
            ...Why
          }
        }
      }
    }
  `,
  [Why],
);

export type Preview = ResultOf<typeof PreviewSetup>['preview'];

export function usePreview(draft: Draft): Answer<{ preview: Preview }> {
  return useLiveQuery(PreviewSetup, { squadId: useMembership().squadId, setup: setupOf(draft) });
}
