import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { tablePath } from '../../../navigation/paths';
import { ButtonLink, Caption } from '../../../ui';
import type { CampaignProps } from '../../game';
import { nextMissionPath, reportPath } from '../model/paths';
import { useCampaignState } from '../model/state';
import { EndMission } from '../outcome/end-mission';

export function NextSteps({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const { data, error } = useCampaignState(campaignId);
  if (!data) return !error && <div className="button loading" />;

  const { guide, missions } = data.campaign.board;
  if (!guide) {
    return (
      <ButtonLink tone="primary" icon="plus" to={nextMissionPath(campaignId)}>
        {t('mandalorian.setup.next')}
      </ButtonLink>
    );
  }
  return (
    <div className="pair">
      <ButtonLink tone="primary" to={tablePath(campaignId)}>
        <Caption title={t('table.open')} detail={guide.title} />
      </ButtonLink>
      <EndMission campaign={data.campaign} onEnded={() => navigate(reportPath(campaignId, missions.length))} />
    </div>
  );
}
