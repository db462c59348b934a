import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Checklist } from '../../../campaign/checklist';
import { Loaded } from '../../../look/loaded';
import { Section } from '../../../look/screen';
import type { CampaignProps } from '../../game';
import { Assumptions } from '../assumptions/assumptions';
import { BoxNotices } from '../assumptions/box-notices';
import { Route } from './route';
import { type Campaign, isSettled, useStanding } from './state';
import { Team } from './team';

export function TableChecklist({ campaign: { id, board } }: { campaign: Campaign }): ReactNode {
  return <Checklist name={`${id}/${board.terrains.filter(isSettled).length}`} steps={board.checklist} />;
}

export function Standing({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('vSabotage.campaign');
  return (
    <Loaded answer={useStanding(campaignId)}>
      {({ campaign }) => (
        <div className="columns">
          <div data-last={campaign.head.parent !== null}>
            {campaign.board.turn === null && <TableChecklist campaign={campaign} />}
          </div>
          <div>
            <BoxNotices campaign={campaign} />
            <Section title={t('route')}>
              <Route terrains={campaign.board.terrains} campaignId={campaignId} />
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
