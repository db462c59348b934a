import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ButtonLink, Caption } from '../../../ui';
import { debriefPath } from '../model/paths';
import { type Campaign, isInPlay } from '../model/state';

/** For each terrain in play, the way to its result. */
export function DebriefLinks({ campaign: { id, board } }: { campaign: Campaign }): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  return board.terrains.filter(isInPlay).map(({ number, shortName, parallel, log }) => {
    const hint = log === 'NONE' ? t('actionHint') : log === 'KEY_MOMENTS' && t('outHint');
    return (
      <ButtonLink key={number} tone={log === 'PARTIAL' ? 'primary' : 'plain'} to={debriefPath(id, number)}>
        <Caption title={t(log === 'KEY_MOMENTS' ? 'out' : 'action')} detail={parallel || !hint ? shortName : hint} />
      </ButtonLink>
    );
  });
}
