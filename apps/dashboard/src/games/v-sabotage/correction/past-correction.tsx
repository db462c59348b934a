import type { DocumentNode } from 'graphql';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { CorrectButton } from '../../../timeline/amend/correct-button';
import type { SpotProps } from '../../game';
import { isInPlay, StateFields } from '../campaign/state';
import { CorrectionSheet } from './correction-sheet';

const PastBoard = graphql(
  `
    query VSabotagePastBoard($campaignId: ID!, $edits: [VSabotageEdit!]!, $overrideRefused: Boolean!, $moment: Int!) {
      preview: previewVSabotageAmendment(campaignId: $campaignId, edits: $edits, overrideRefused: $overrideRefused) {
        stateBefore(moment: $moment) {
          __typename
          ...CorrectableFields
        }
        stateAfter(moment: $moment) {
          __typename
          ...CorrectableFields
        }
      }
    }

    fragment CorrectableFields on VSabotageState {
      ...StateFields
      xpDecks {
        id
        name
      }
    }
  `,
  [StateFields],
);

/** A draft's actions are those of either game, and the server checks them. */
const untyped: DocumentNode = PastBoard;

export default function PastCorrection({ how, asked }: SpotProps): ReactNode {
  const preview = useLiveQuery<ResultOf<typeof PastBoard>, typeof asked>(untyped, asked).data?.preview;
  const board = how === 'REPLACE' ? preview?.stateBefore : preview?.stateAfter;
  if (board?.__typename !== 'VSabotageState' || !board.terrains.some(isInPlay)) return null;
  return <CorrectButton sheet={(close) => <CorrectionSheet board={board} trooper={undefined} onClose={close} />} />;
}
