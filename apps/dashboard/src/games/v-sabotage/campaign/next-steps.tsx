import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ButtonLink, Caption } from '../../../look/button';
import type { CampaignProps } from '../../game';
import { debriefPath } from '../v-sabotage';
import { useStanding } from './state';

export default function NextSteps({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  const terrains = useStanding(campaignId).data?.campaign.board.terrains ?? [];
  return terrains
    .filter(({ status }) => status === 'IN_PLAY')
    .map(({ number, name }) => (
      <ButtonLink key={number} tone="primary" icon="flag" data-large to={debriefPath(campaignId, number)}>
        <Caption title={t('action')} detail={name} />
      </ButtonLink>
    ));
}
