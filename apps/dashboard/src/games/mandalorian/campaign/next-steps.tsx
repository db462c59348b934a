import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { tablePath } from '../../../navigation/paths';
import { ButtonLink, Caption } from '../../../ui';
import type { CampaignProps } from '../../game';
import { useBoard } from '../model/board-query';
import { nextMissionPath, reportPath } from '../model/paths';
import { EndMission } from '../outcome/end-mission';

export function NextSteps({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const { data, error } = useBoard(campaignId);
  if (!data) return !error && <div className="button loading" />;

  const { guide, missionCount } = data.campaign.board;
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
      <EndMission campaign={data.campaign} onEnded={() => navigate(reportPath(campaignId, missionCount))} />
    </div>
  );
}
