import './xp-cards.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Medal } from './medals';

export function XpCards({ cards }: Pick<Medal, 'cards'>): ReactNode {
  const t = useTranslations('vSabotage.medals');
  return (
    <ul className="xp-cards">
      {cards.map(({ name, colour }, index) => (
        <li key={index} data-colour={colour}>
          <bdi>{name}</bdi> <small>{t(`card.${colour}`)}</small>
        </li>
      ))}
    </ul>
  );
}
