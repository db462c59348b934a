import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { Icon } from '../../ui';
import type { ChallengeProgress } from './progress';

export function ChallengeBoxes({
  progress,
  pathOf,
}: {
  progress: ChallengeProgress;
  pathOf: (box: string) => string;
}): ReactNode {
  const t = useTranslations('challenges');
  return (
    <li className="challenge-boxes">
      {progress.boxes.map(({ id, label, earned }) => (
        <Link
          key={id}
          to={pathOf(id)}
          data-earned={earned}
          aria-label={t(earned ? 'boxTicked' : 'boxOpen', { title: progress.challenge.title, label })}
        >
          <span className="choice-box">{earned && <Icon name="check" />}</span>
          {label}
        </Link>
      ))}
    </li>
  );
}
