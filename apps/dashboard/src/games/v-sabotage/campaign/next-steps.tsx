import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { tablePath } from '../../../navigation/paths';
import { ButtonLink, Caption } from '../../../ui';
import type { CampaignProps } from '../../game';
import { BeginLive } from '../assumptions/begin-live';
import { BEGIN_LIVE, DEBRIEF } from '../model/menu-placement';
import { useTable } from '../model/table-query';
import { DebriefLinks } from './debrief-links';

export function NextSteps({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('table');
  const { data, error } = useTable(campaignId);
  // Holds the buttons' place, so that nothing moves under a thumb.
  if (!data) return !error && <div className="button loading" data-large />;

  const { campaign } = data;
  const { guide, options } = campaign.board;
  const [first, second] = options.filter(({ prompted }) => prompted);
  if (!guide) return null;
  return (
    <div className="pair">
      {first?.menu === BEGIN_LIVE && !second ? (
        <BeginLive campaign={campaign} label={first.label} />
      ) : (
        <ButtonLink tone="primary" to={tablePath(campaignId)}>
          <Caption title={t('open')} detail={guide.title} />
        </ButtonLink>
      )}
      {options.some(({ menu }) => menu === DEBRIEF) && <DebriefLinks campaign={campaign} />}
    </div>
  );
}
