import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ButtonLink, Caption } from '../../../look/button';
import { debriefPath } from '../v-sabotage';
import { type Campaign, isInPlay } from './state';

export function DebriefLinks({ campaign: { id, board } }: { campaign: Campaign }): ReactNode {
  const t = useTranslations('vSabotage.debrief');
  return board.terrains.filter(isInPlay).map(({ number, shortName }) => (
    <ButtonLink key={number} tone="primary" to={debriefPath(id, number)}>
      <Caption title={t('action')} detail={shortName} />
    </ButtonLink>
  ));
}
