import type { DocumentNode } from 'graphql';
import type { ReactNode } from 'react';
import { graphql, type ResultOf } from '../../../api/graphql';
import { useLiveQuery } from '../../../api/use-live-query';
import { CorrectButton } from '../../../components/amend/correct-button';
import { Loaded } from '../../../ui';
import type { AmendFormsProps } from '../../game';
import { CorrectionDialog } from '../correction/correction-dialog';
import { isInPlay, StateFields } from '../model/state';
import { draftOf, SetupFields } from '../setup/last-game';
import { DebriefedFields, PastDebrief } from './past-debrief';
import { PastSetup } from './past-setup';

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
      campaign(id: $campaignId) {
        logged: state(at: $moment) {
          __typename
          ... on VSabotageState {
            setup {
              ...SetupFields
            }
            terrains {
              ...DebriefedFields
            }
          }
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
  [StateFields, SetupFields, DebriefedFields],
);

/** A draft's actions are those of either game, and the server checks them. */
const untyped: DocumentNode = PastBoard;

/** A set-up or a debrief is replaced in the form that made it. During a terrain, a correction can be put anywhere. */
export default function PastForms({ asked, replaced, options }: AmendFormsProps): ReactNode {
  const answer = useLiveQuery<ResultOf<typeof PastBoard>, typeof asked>(untyped, asked);
  return (
    <Loaded answer={answer}>
      {({ preview, campaign: { logged } }) => {
        const board = replaced ? preview.stateBefore : preview.stateAfter;
        if (logged.__typename !== 'VSabotageState' || board?.__typename !== 'VSabotageState') return options;
        if (replaced?.parent === null) return <PastSetup recorded={draftOf(logged.setup)} />;

        const choices = (
          <>
            {options}
            {board.terrains.some(isInPlay) && (
              <CorrectButton
                dialog={(close) => <CorrectionDialog board={board} trooper={undefined} onClose={close} />}
              />
            )}
          </>
        );
        const terrain = board.terrains.find((each) => each.number === replaced?.span && isInPlay(each));
        const recorded = logged.terrains.find(({ number }) => number === terrain?.number);
        const debriefed = recorded?.log !== 'LIVE' && (recorded?.status === 'WON' || recorded?.status === 'LOST');
        return replaced && terrain && debriefed ? (
          <PastDebrief {...{ board, terrain, recorded }} claims={replaced.claims} otherwise={choices} />
        ) : (
          choices
        );
      }}
    </Loaded>
  );
}
