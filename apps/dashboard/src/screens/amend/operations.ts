import { gql, type TypedDocumentNode } from 'urql';
import { gameOperations } from '../../api/game-operations';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import type { AmendmentVariables } from '../../components/amend/amendment';
import { MedalDifferenceFields } from '../../components/moments/progress-changes';
import { DifferenceFields, VerdictDifferenceFields } from '../../components/moments/differences';
import { OptionFields } from '../../components/table/menus';

const PreviewFields = graphql(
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
        before
        after
      }
      medals {
        ...MedalDifferenceFields
      }
    }
  `,
  [DifferenceFields, MedalDifferenceFields, VerdictDifferenceFields],
);

export type AmendmentPreview = ResultOf<typeof PreviewFields>;

const PastOptionFields = graphql(
  `
    fragment PastOptionFields on ActionOption {
      ...OptionFields
      actorName
    }
  `,
  [OptionFields],
);

type GameId = Schema<'GameId'>;
type PastStates = Record<'stateBefore' | 'stateAfter', { options: ResultOf<typeof PastOptionFields>[] } | null>;
type AmendVariables = AmendmentVariables & { expectedVersion: number; note: string | null; commandId?: string | null };

export function pastOptionsQuery(
  game: GameId,
): TypedDocumentNode<{ preview: PastStates }, AmendmentVariables & { moment: number }> {
  return gql`
    ${gameOperations(game).pastOptions}
    ${PastOptionFields}
  `;
}

export function previewQuery(game: GameId): TypedDocumentNode<{ preview: AmendmentPreview }, AmendmentVariables> {
  return gql`
    ${gameOperations(game).previewAmendment}
    ${PreviewFields}
  `;
}

export function amendMutation(game: GameId): TypedDocumentNode<object, AmendVariables> {
  return gql(gameOperations(game).amend);
}
