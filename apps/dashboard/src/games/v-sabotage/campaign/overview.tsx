import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Checklist } from '../../../components/campaign/checklist';
import { Loaded, Section } from '../../../ui';
import type { CampaignProps } from '../../game';
import { Assumptions } from '../assumptions/assumptions';
import { BoxNotices } from '../assumptions/box-notices';
import { Situation } from '../board/situation';
import { type Campaign, isSettled, useCampaignState } from '../model/state';
import { Team } from './team';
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
          <div data-last={campaign.head.parent !== null}>
            {campaign.board.turn === null && <TableChecklist campaign={campaign} />}
          </div>
          <div>
            <BoxNotices campaign={campaign} />
            <Section title={t('route')}>
              <TerrainRoute terrains={campaign.board.terrains} campaignId={campaignId} />
            </Section>
            <Section title={t('team')}>
              <Team board={campaign.board} />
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
