import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Checklist } from '../../../components/campaign/checklist';
import { Loaded, Section, Tags } from '../../../ui';
import type { CampaignProps } from '../../game';
import { Assumptions } from '../assumptions/assumptions';
import { BoxNotices } from '../assumptions/box-notices';
import { Situation } from '../board/situation';
import { Troopers } from '../board/troopers';
import { CarryOver } from '../correction/carry-over';
import { XpCards } from '../medals/xp-cards';
import { type Board, type Campaign, isSettled, useCampaignState } from '../model/state';
import { TerrainRoute } from './terrain-route';

export function TableChecklist({ campaign: { id, board } }: { campaign: Campaign }): ReactNode {
  return <Checklist name={`${id}/${board.terrains.filter(isSettled).length}`} steps={board.checklist} />;
}

export function Overview({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('vSabotage.campaign');
  return (
    <Loaded answer={useCampaignState(campaignId)}>
      {({ campaign }) => (
        <div className="columns">
          <div>{campaign.board.turn === null && <TableChecklist campaign={campaign} />}</div>
          <div>
            <BoxNotices campaign={campaign} />
            <Section title={t('route')}>
              <TerrainRoute terrains={campaign.board.terrains} campaignId={campaignId} />
            </Section>
            <Section title={t('team')}>
              <Team board={campaign.board} />
              <CarryOver campaign={campaign} parts={['CARDS', 'ITEMS', 'CONDITION']} />
            </Section>
            <Assumptions campaign={campaign} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

export function OverviewAt({ campaignId, at }: CampaignProps & { at: number }): ReactNode {
  return (
    <Loaded answer={useCampaignState(campaignId, at)}>
      {({ campaign: { board } }) => (
        <>
          <Situation board={board} />
          <Team board={board} />
          <TerrainRoute terrains={board.terrains} />
        </>
      )}
    </Loaded>
  );
}

function Team({ board }: { board: Board }): ReactNode {
  const t = useTranslations('vSabotage.campaign');
  const imported = useTranslations('transfer.imported');
  const format = useFormatter();
  const { fallen, medalCards, setup } = board;
  return (
    <>
      <Troopers board={board} />
      {setup.commandos.length === 0 && <p className="hint">{imported('noTeam')}</p>}
      {fallen.length > 0 && (
        <p className="hint">{t('fallen', { names: format.list(fallen.map(({ name }) => name)) })}</p>
      )}
      <Tags items={setup.labels} />
      {medalCards.length > 0 && (
        <>
          <p className="hint">{t('medalCards')}</p>
          <XpCards cards={medalCards} />
        </>
      )}
    </>
  );
}
