import type { DocumentNode } from 'graphql';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { Fold } from '../../../look/screen';
import { CorrectButton } from '../../../timeline/amend/correct-button';
import type { SpotProps } from '../../game';
import { usePlanningCards } from '../box/planning-cards';
import { PastMission, RecordedFields } from '../setup/past-mission';
import { CorrectionSheet } from '../table/correction';
import { missionInPlay, OpenFields } from './state';

const PastBoard = graphql(
  `
    query MandalorianPastBoard(
      $campaignId: ID!
      $edits: [MandalorianEdit!]!
      $overrideRefused: Boolean!
      $moment: Int!
    ) {
      preview: previewMandalorianAmendment(campaignId: $campaignId, edits: $edits, overrideRefused: $overrideRefused) {
        stateBefore(moment: $moment) {
          __typename
          ...OpenFields
        }
        stateAfter(moment: $moment) {
          __typename
          ...OpenFields
        }
      }
      campaign(id: $campaignId) {
        id
        logged: state(at: $moment) {
          __typename
          ... on MandalorianState {
            missions {
              ...RecordedFields
            }
          }
        }
        audits(at: $moment) {
          span
          claimed
          challenge {
            id
            title
          }
        }
      }
    }
  `,
  [OpenFields, RecordedFields],
);

/** A draft's actions are those of either game, and the server checks them. */
const untyped: DocumentNode = PastBoard;

/** A correction during a mission, and a mission between two others. */
export default function PastForms({ how, asked }: SpotProps): ReactNode {
  const t = useTranslations('timeline.amend');
  const { data } = useLiveQuery<ResultOf<typeof PastBoard>, typeof asked>(untyped, asked);
  const planningCards = usePlanningCards();
  const board = how === 'REPLACE' ? data?.preview.stateBefore : data?.preview.stateAfter;
  if (data?.campaign.logged.__typename !== 'MandalorianState' || board?.__typename !== 'MandalorianState') return null;

  if (missionInPlay(board))
    return (
      board.turn !== null && (
        <CorrectButton
          sheet={(close) => <CorrectionSheet board={board} planningCards={planningCards} onClose={close} />}
        />
      )
    );
  if (how === 'INSERT_AFTER')
    return (
      <Fold title={t('forgottenMission')}>
        <PastMission campaignId={asked.campaignId} claimed={[]} />
      </Fold>
    );

  const mission = data.campaign.logged.missions.slice(board.missions.length).at(-1);
  const claimed = data.campaign.audits.flatMap((it) => (it.claimed && it.span === mission?.number ? it.challenge : []));
  return mission && <PastMission campaignId={asked.campaignId} recorded={mission} claimed={claimed} />;
}
