import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import { UndoRedo } from '../../../components/campaign/undo-redo';
import { WhatIf } from '../../../components/campaign/what-if';
import { type Verdict, VerdictFields, VerdictList } from '../../../components/challenges/verdicts';
import { ShareFeat } from '../../../components/feats/share-feat';
import { PlayDetails } from '../../../components/play-details/play-details';
import { NearMisses } from '../../../components/report/near-misses';
import { TurningPoints } from '../../../components/report/turning-points';
import { BackupButton } from '../../../components/storage/backup';
import { campaignPath, tablePath } from '../../../navigation/paths';
import {
  BottomBar,
  Button,
  ButtonLink,
  Dialog,
  Empty,
  ErrorNote,
  Loaded,
  Note,
  Screen,
  Section,
  Stamp,
} from '../../../ui';
import { BoxNotices } from '../assumptions/box-notices';
import { NextSteps } from '../campaign/next-steps';
import { TableChecklist } from '../campaign/overview';
import { backTo, type TerrainProps, WithTerrain } from '../campaign/with-terrain';
import { CarryOver } from '../correction/carry-over';
import { claimPath, vSabotage } from '../model/paths';
import { usePlay } from '../model/play';
import { isSettled } from '../model/state';
import { ReportedLogCheck } from './log-check';
import { MedalProgress } from './medal-progress';

const Verdicts = graphql(
  `
    query TerrainVerdicts($campaignId: ID!, $terrain: Int!) {
      campaign(id: $campaignId) {
        audits(span: $terrain) {
          ...VerdictFields
        }
      }
    }
  `,
  [VerdictFields],
);

export default function ReportScreen(): ReactNode {
  return <WithTerrain show={Report} />;
}

function Report({ campaign, terrain }: TerrainProps): ReactNode {
  const t = useTranslations('vSabotage');
  const format = useFormatter();
  const writable = useMembership().canWrite && !campaign.archived;
  const settled = isSettled(terrain);
  const isLatest = !campaign.board.terrains.some((other) => other.stage > terrain.stage && isSettled(other));
  const fallen = terrain.eliminated?.map(({ name }) => name) ?? [];

  return (
    <Screen
      narrow
      kicker={t('report.kicker')}
      title={terrain.name}
      back={backTo(campaign)}
      aside={
        settled && (
          <Stamp tone={terrain.status === 'WON' ? 'good' : 'bad'}>{t(`campaign.status.${terrain.status}`)}</Stamp>
        )
      }
    >
      <WhatIf campaign={campaign} />
      {fallen.length > 0 && <p className="lead">{t('campaign.fallen', { names: format.list(fallen) })}</p>}
      {settled && <BackupButton />}
      {isLatest && <BoxNotices campaign={campaign} />}
      {writable && <ReportedLogCheck campaign={campaign} terrain={terrain} />}
      {settled ? (
        <TerrainVerdicts campaign={campaign} terrain={terrain} writable={writable} />
      ) : (
        <Empty>{t('report.notYet')}</Empty>
      )}
      {settled && <NearMisses campaignId={campaign.id} span={terrain.number} />}
      {settled && <PlayDetails campaignId={campaign.id} span={terrain.number} />}
      {settled && !campaign.forkedFrom && <ShareFeat of={{ campaignId: campaign.id, span: terrain.number }} />}
      {settled && isLatest && <CarryOver campaign={campaign} parts={['CARDS', 'CONDITION']} />}
      {settled && isLatest && <TableChecklist campaign={campaign} />}
      <BottomBar>
        {writable && isLatest && <UndoRedo campaign={campaign} />}
        {writable && !settled ? (
          <NextSteps campaignId={campaign.id} />
        ) : (
          <ButtonLink tone="primary" to={(campaign.board.turn === null ? campaignPath : tablePath)(campaign.id)}>
            {t('report.carryOn')}
          </ButtonLink>
        )}
      </BottomBar>
    </Screen>
  );
}

function TerrainVerdicts({ campaign, terrain, writable }: TerrainProps & { writable: boolean }): ReactNode {
  const t = useTranslations('vSabotage.report');
  const answer = useLiveQuery(Verdicts, { campaignId: campaign.id, terrain: terrain.number });
  return (
    <Loaded answer={answer}>
      {({ campaign: { audits } }) => (
        <>
          <MedalProgress
            points={audits.reduce((sum, { scored, challenge }) => sum + (scored ? challenge.points : 0), 0)}
          />
          <TurningPoints campaignId={campaign.id} span={terrain.number} />
          <Section title={t('verdicts')}>
            {audits.length > 0 ? <VerdictList game={vSabotage} audits={audits} /> : <Empty>{t('noVerdicts')}</Empty>}
            {writable && (
              <div className="pair">
                <ButtonLink to={claimPath(campaign.id, terrain.number)}>{t('claimLate')}</ButtonLink>
                <WithdrawClaim campaign={campaign} terrain={terrain} claims={audits.filter(({ claimed }) => claimed)} />
              </div>
            )}
          </Section>
        </>
      )}
    </Loaded>
  );
}

function WithdrawClaim({ campaign, terrain, claims }: TerrainProps & { claims: Verdict[] }): ReactNode {
  const t = useTranslations('vSabotage.report');
  const audit = useTranslations('audit');
  const [open, setOpen] = useState(false);
  const play = usePlay(campaign);
  const close = (): void => setOpen(false);

  function withdraw(challenge: string): void {
    play.send({ withdrawClaim: { terrain: terrain.number, challenge } }, close);
  }

  return (
    <>
      {claims.length > 0 && <Button onClick={() => setOpen(true)}>{t('withdraw')}</Button>}
      {open && (
        <Dialog title={t('withdraw')} onClose={close}>
          {claims.map(({ verdict, challenge: { id, title } }) =>
            verdict === 'PROVEN' ? (
              <Note key={id}>{audit('provenStays', { title })}</Note>
            ) : (
              <Button key={id} icon="cross" waiting={play.pending} onClick={() => withdraw(id)}>
                {title}
              </Button>
            ),
          )}
          <ErrorNote error={play.error} />
        </Dialog>
      )}
    </>
  );
}
