import { graphql, type ResultOf, type Schema } from '../../graphql/graphql';
import { type ActionValue, OptionFields } from '../../table/menus';
import { DifferenceFields, VerdictDifferenceFields } from '../differences';

export const PreviewFields = graphql(
  `
    fragment PreviewFields on AmendmentPreview {
      version
      kept
      overridden
      blindAt
      steps {
        edit
        summary
        moment {
          number
          summary
        }
        refusal {
          message
          rule
          overridable
        }
        missing {
          after
          action
          summary
        }
      }
      differences {
        ...DifferenceFields
      }
      verdicts {
        ...VerdictDifferenceFields
      }
      challenges {
        challenge {
          id
          title
        }
        before
        after
      }
      medals {
        before {
          ticked
          earned
        }
        after {
          rank
          name
          boxes
          ticked
          earned
        }
      }
    }
  `,
  [DifferenceFields, VerdictDifferenceFields],
);

export type Preview = ResultOf<typeof PreviewFields>;

export const SpotFields = graphql(
  `
    fragment SpotFields on ActionOption {
      ...OptionFields
      actorName
    }
  `,
  [OptionFields],
);

export interface SpotState {
  options: ResultOf<typeof SpotFields>[];
}

export interface Edit {
  how: Schema<'EditKind'>;
  moment: number;
  action?: ActionValue;
}

export interface Proposal {
  edits: Edit[];
  overrideRefused: boolean;
}
