import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ButtonLink, Caption } from '../../../look/button';
import type { CampaignProps } from '../../game';
import { debriefPath } from '../v-sabotage';
import { useStanding } from './state';

export function NextSteps({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  const { data, error } = useStanding(campaignId);
  // Holds the button's place, so that nothing moves under a thumb.
  if (!data) return !error && <div className="button loading" data-large />;
  return data.campaign.board.terrains
    .filter(({ status }) => status === 'IN_PLAY')
    .map(({ number, name }) => (
      <ButtonLink key={number} tone="primary" icon="flag" data-large to={debriefPath(campaignId, number)}>
        <Caption title={t('action')} detail={name} />
      </ButtonLink>
    ));
}
