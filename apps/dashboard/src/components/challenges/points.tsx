import './challenges.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';

export const ChallengeFields = graphql(`
  fragment ChallengeFields on Challenge {
    id
    points
    title
    text
    category
    needs
  }
`);

/** Circled once earned, as with a pencil in the rulebook. */
export function Points({ points, earned = false }: { points: number; earned?: boolean }): ReactNode {
  const t = useTranslations('challenges');
  return (
    <span
      className="points"
      data-earned={earned}
      role="img"
      aria-label={t(earned ? 'pointsEarned' : 'points', { points })}
    >
      {points}
      {earned && (
        <svg viewBox="0 0 40 40" aria-hidden>
          <path d="M27 5C15 1 3 9 3 21c0 10 9 17 19 16 9-1 16-8 15-18C36 10 28 4 16 7" />
        </svg>
      )}
    </span>
  );
}
