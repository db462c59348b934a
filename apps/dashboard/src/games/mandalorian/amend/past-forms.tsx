import type { DocumentNode } from 'graphql';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../../api/graphql';
import { useLiveQuery } from '../../../api/use-live-query';
import { AmendFormFooter, type Claim } from '../../../components/amend/amend-form-footer';
import { CorrectButton } from '../../../components/amend/correct-button';
import { Collapsible, Loaded } from '../../../ui';
import type { AmendFormsProps } from '../../game';
import { CorrectionDialog } from '../correction/correction-dialog';
import { OpenFields } from '../model/state';
import { type Result, ResultField } from '../outcome/result-field';
import { PastMission, RecordedFields } from './past-mission';

const PastBoard = graphql(
  `
    query MandalorianPastBoard(
      $campaignId: ID!
      $edits: [MandalorianEdit!]!
      $overrideRefused: Boolean!
      $moment: Int!
      $parent: Int
    ) {
      preview: previewMandalorianAmendment(campaignId: $campaignId, edits: $edits, overrideRefused: $overrideRefused) {
        stateBefore(moment: $moment) {
          __typename
          ...OpenFields
        }
        stateAfter(moment: $moment) {
          __typename
          ...OpenFields
          ... on MandalorianState {
            options {
              menu
            }
          }
        }
      }
      campaign(id: $campaignId) {
        earlier: state(at: $parent) {
          __typename
          ... on MandalorianState {
            missions {
              number
            }
          }
        }
        logged: state(at: $moment) {
          __typename
          ... on MandalorianState {
            missions {
              ...RecordedFields
              log
            }
          }
        }
      }
    }
  `,
  [OpenFields, RecordedFields],
);

/** A draft's actions are those of either game, and the server checks them. */
const untyped: DocumentNode = PastBoard;

/** A set-up or an end is replaced in the form that made it. A correction fits during a mission, and a mission between two. */
export default function PastForms({ asked, replaced, options }: AmendFormsProps): ReactNode {
  const t = useTranslations('timeline.amend');
  const variables = { ...asked, parent: replaced?.parent ?? asked.moment };
  const answer = useLiveQuery<ResultOf<typeof PastBoard>, typeof variables>(untyped, variables);
  const { campaignId } = asked;

  function forms({ preview, campaign: { earlier, logged } }: ResultOf<typeof PastBoard>): ReactNode {
    const board = replaced ? preview.stateBefore : preview.stateAfter;
    if (logged.__typename !== 'MandalorianState' || board?.__typename !== 'MandalorianState') return options;
    const latest = logged.missions.at(-1);
    const setsUp =
      replaced?.parent === null || ('missions' in earlier && earlier.missions.length < logged.missions.length);

    if (board.inPlay) {
      const choices = (
        <>
          {options}
          {board.turn !== null && (
            <CorrectButton dialog={(close) => <CorrectionDialog board={board} onClose={close} />} />
          )}
        </>
      );
      // In a live log, the last defeat ends the mission by itself.
      const declared = latest?.log === 'LIVE' && latest.result === 'ALL_DOWN' ? null : latest?.result;
      return replaced && declared && !setsUp ? (
        <PastOutcome recorded={declared} claims={replaced.claims} otherwise={choices} />
      ) : (
        choices
      );
    }
    if (replaced) {
      return setsUp && latest ? (
        <PastMission campaignId={campaignId} recorded={latest} claims={replaced.claims} />
      ) : (
        options
      );
    }
    return (
      <>
        {preview.stateAfter && 'options' in preview.stateAfter && preview.stateAfter.options.length > 0 && options}
        <Collapsible title={t('forgottenMission')}>
          <PastMission campaignId={campaignId} claims={[]} />
        </Collapsible>
      </>
    );
  }

  return <Loaded answer={answer}>{forms}</Loaded>;
}

interface PastOutcomeProps {
  recorded: Result;
  claims: Claim[];
  otherwise: ReactNode;
}

/** The end of a mission for an amendment, filled in as it was filed. */
function PastOutcome({ recorded, claims, otherwise }: PastOutcomeProps): ReactNode {
  const [result, setResult] = useState(recorded);
  return (
    <>
      <ResultField chosen={result} onChange={setResult} />
      <AmendFormFooter
        claims={claims}
        actionOf={(kept) => ({ endMission: { result, claims: kept } })}
        otherwise={otherwise}
      />
    </>
  );
}
