import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { tablePath } from '../../../navigation/paths';
import { ButtonLink, Caption } from '../../../ui';
import type { CampaignProps } from '../../game';
import { BEGIN_KEY_MOMENTS, BEGIN_LIVE, DEBRIEF } from '../model/menu-placement';
import { useTable } from '../model/table-query';
import { DebriefLinks } from './debrief-links';
import { StartTerrain } from './start-terrain';

export function NextSteps({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('table');
  const { data, error } = useTable(campaignId);
  // Holds the buttons' place, so that nothing moves under a thumb.
  if (!data) return !error && <div className="button loading" data-large />;

  const { campaign } = data;
  const { guide, options } = campaign.board;
  const asked = options.filter(({ prompted }) => prompted).map(({ menu }) => menu);
  if (!guide) return null;
  if (asked.length > 0 && asked.every((menu) => menu === BEGIN_LIVE || menu === BEGIN_KEY_MOMENTS))
    return <StartTerrain campaign={campaign} />;
  return (
    <div className="pair">
      <ButtonLink tone="primary" to={tablePath(campaignId)}>
        <Caption title={t('open')} detail={guide.title} />
      </ButtonLink>
      {options.some(({ menu }) => menu === DEBRIEF) && <DebriefLinks campaign={campaign} />}
    </div>
  );
}
