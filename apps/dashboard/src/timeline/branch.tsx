import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import type { CampaignHead } from '../campaign/campaign-head';
import { Stamp } from '../look/marks';
import { momentPath } from '../paths';
import type { Moment } from './moments';
import type { Tree } from './tree';

interface BranchProps {
  from: Moment;
  view: { tree: Tree<Moment>; campaign: CampaignHead; shown: number; onPick: (moment: number) => void };
}

export function Branch({ from, view }: BranchProps): ReactNode {
  const t = useTranslations('timeline');
  const { tree, campaign, shown, onPick } = view;
  return (
    <ol className="branch" data-counts={from.counts}>
      {tree.lineFrom(from).map((moment) => (
        <li key={moment.number}>
          <Link
            to={momentPath(campaign.id, moment.number)}
            aria-current={moment.number === shown && 'step'}
            onClick={() => onPick(moment.number)}
          >
            <span className="branch-node">{moment.number}</span>
            <span className="caption">{moment.summary}</span>
            {moment.number === campaign.head.number && <Stamp tone="accent">{t('now')}</Stamp>}
            {moment === from && !moment.counts && <Stamp>{t('undone')}</Stamp>}
          </Link>
          {tree.branchesAt(moment).map((first) => (
            <Branch key={first.number} from={first} view={view} />
          ))}
        </li>
      ))}
    </ol>
  );
}
