import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import { isOneOf, isRecord } from '../../../data/type-guards';
import { useDraft } from '../../../device/use-draft';
import { ButtonLink, Caption, Loaded, Note, Screen } from '../../../ui';
import { BoxNotices } from '../assumptions/box-notices';
import { backTo, type TerrainProps, WithTerrain } from '../campaign/with-terrain';
import { reportPath } from '../model/paths';
import { isSettled } from '../model/state';
import { ClaimBar } from './claim-bar';
import { isOpen, ProspectFields, useClaims } from './claims';
import { ClosingCheck, type LogCheck } from './closing-check';
import { ParticipantFields, type Participants, playersOf } from './participant-fields';
import { Questions } from './questions';
import { ResultField, results } from './result-field';
import { useSubmission } from './use-submission';

const Preview = graphql(
  `
    query PreviewDebrief($campaignId: ID!, $action: VSabotageAction!) {
      preview: previewVSabotage(campaignId: $campaignId, action: $action) {
        refusal {
          message
        }
        prospects {
          ...ProspectFields
        }
      }
    }
  `,
  [ProspectFields],
);

const isCheck = (value: unknown): value is LogCheck | null => isRecord(value) && Array.isArray(value.skipped);

export default function DebriefScreen(): ReactNode {
  return <WithTerrain show={Debrief} />;
}

function Debrief({ campaign, terrain }: TerrainProps): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  const { canWrite } = useMembership();
  const submission = useSubmission({ campaign, terrain });
  const [result, setResult] = useDraft(`${submission.draft}/result`, isOneOf(results), 'WON');
  const [participants, setParticipants] = useDraft<Participants>(`${submission.draft}/roll`, isRecord, {});
  const [check, setCheck] = useDraft(`${submission.draft}/check`, isCheck, null);
  const checked = terrain.log === 'KEY_MOMENTS' && result === 'WON';
  const unanswered = checked && !check;
  const outcome = { terrain: terrain.number, result, ...participants, ...(checked && check) };
  const answer = useLiveQuery(Preview, { campaignId: campaign.id, action: { debriefTerrain: outcome } });

  const refusal = submission.pending ? undefined : answer.data?.preview.refusal;
  const claims = useClaims(submission.draft, result === 'WON' ? (answer.data?.preview.prospects ?? []) : []);
  const proven = answer.data?.preview.prospects.filter((each) => isOpen(each) && each.standing === 'PROVEN') ?? [];
  const heading = { narrow: true, kicker: t('kicker'), title: terrain.name, back: backTo(campaign) };

  if (!canWrite || (isSettled(terrain) && !submission.pending)) {
    return (
      <Screen {...heading}>
        <Note>{t(canWrite ? 'alreadyDone' : 'watching')}</Note>
        <ButtonLink tone="primary" replace to={reportPath(campaign.id, terrain.number)}>
          {t('seeReport')}
        </ButtonLink>
      </Screen>
    );
  }

  return (
    <Screen {...heading}>
      <BoxNotices campaign={campaign} brief />
      <ResultField chosen={result} onChange={setResult} />
      <ParticipantFields
        board={campaign.board}
        terrain={terrain}
        participants={participants}
        onChange={setParticipants}
      />
      {checked && !refusal && (
        <ClosingCheck
          campaign={campaign}
          terrain={terrain}
          actionOf={(given) => ({ debriefTerrain: { ...outcome, ...given } })}
          check={check}
          onChange={setCheck}
        />
      )}
      {result === 'WON' && !refusal && !unanswered && (
        <Loaded answer={answer}>{({ preview }) => <Questions prospects={preview.prospects} claims={claims} />}</Loaded>
      )}
      <ClaimBar
        campaignId={campaign.id}
        claims={claims}
        submission={submission}
        actionOf={(eliminated = participants.eliminated) => ({
          debriefTerrain: { ...outcome, eliminated, claims: claims.ids },
        })}
        standing={playersOf(campaign.board, terrain, participants)}
        idle={!answer.data || (unanswered && !refusal)}
      >
        <Caption
          title={t('file')}
          detail={
            unanswered
              ? t('answerFirst')
              : answer.data && t(`summary.${result}`, { count: proven.length + claims.ids.length })
          }
        />
      </ClaimBar>
    </Screen>
  );
}
