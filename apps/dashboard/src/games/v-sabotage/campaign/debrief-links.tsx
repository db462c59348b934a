import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ButtonLink, Caption } from '../../../ui';
import { debriefPath } from '../model/paths';
import { type Campaign, isInPlay } from '../model/state';

export function DebriefLinks({ campaign: { id, board } }: { campaign: Campaign }): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  return board.terrains.filter(isInPlay).map(({ number, shortName }) => (
    <ButtonLink key={number} tone="primary" to={debriefPath(id, number)}>
      <Caption title={t('action')} detail={shortName} />
    </ButtonLink>
  ));
}
