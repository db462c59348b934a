import './challenges.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

export function Score({ score }: { score: { count: number; goal: number } | null }): ReactNode {
  const t = useTranslations('challenges');
  if (!score) return null;
  return (
    <span className="score">
      {t('score', { count: score.count, goal: score.goal })}
      <progress value={score.count} max={score.goal} aria-hidden />
    </span>
  );
}
