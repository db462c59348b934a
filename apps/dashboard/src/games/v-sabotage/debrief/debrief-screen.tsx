import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useDraft } from '../../../device/use-draft';
import { useMembership } from '../../../frame/membership';
import { graphql } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { ButtonLink, Caption } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { Note } from '../../../look/marks';
import { Screen } from '../../../look/screen';
import { isOneOf, isRecord } from '../../../shapes';
import { BoxNotices } from '../assumptions/box-notices';
import { isSettled } from '../campaign/state';
import { backTo, type TerrainProps, WithTerrain } from '../campaign/with-terrain';
import { reportPath } from '../v-sabotage';
import { ClaimDock } from './claim-dock';
import { ProspectFields, useClaims } from './claims';
import { Questions } from './questions';
import { ResultField, results } from './result-field';
import { playersOf, type Roll, RollCall } from './roll-call';
import { useFiling } from './use-filing';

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

export default function DebriefScreen(): ReactNode {
  return <WithTerrain show={Debrief} />;
}

function Debrief({ campaign, terrain }: TerrainProps): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  const { canWrite } = useMembership();
  const filing = useFiling({ campaign, terrain });
  const [result, setResult] = useDraft(`${filing.draft}/result`, isOneOf(results), 'WON');
  const [roll, setRoll] = useDraft<Roll>(`${filing.draft}/roll`, isRecord, {});
  const outcome = { terrain: terrain.number, result, ...roll };
  const answer = useLiveQuery(Preview, { campaignId: campaign.id, action: { debriefTerrain: outcome } });

  const refusal = filing.pending ? undefined : answer.data?.preview.refusal;
  const claims = useClaims(filing.draft, result === 'WON' ? (answer.data?.preview.prospects ?? []) : []);
  const heading = { narrow: true, kicker: t('action'), title: terrain.name, back: backTo(campaign) };

  if (!canWrite || (isSettled(terrain) && !filing.pending)) {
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
      <RollCall board={campaign.board} terrain={terrain} roll={roll} onChange={setRoll} />
      {result === 'WON' && !refusal && (
        <Loaded answer={answer}>{({ preview }) => <Questions prospects={preview.prospects} claims={claims} />}</Loaded>
      )}
      <ClaimDock
        campaignId={campaign.id}
        claims={claims}
        filing={filing}
        actionOf={(eliminated = roll.eliminated) => ({
          debriefTerrain: { ...outcome, eliminated, claims: claims.ids },
        })}
        standing={playersOf(campaign.board, terrain, roll)}
        idle={!answer.data}
      >
        <Caption title={t('file')} detail={t(`summary.${result}`, { count: claims.ids.length })} />
      </ClaimDock>
    </Screen>
  );
}
