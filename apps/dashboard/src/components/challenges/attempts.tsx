import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import type { GameName } from '../../navigation/game-name';
import { momentPath } from '../../navigation/paths';
import { Caption, Icon, RowLink } from '../../ui';
import { Points } from './points';
import { Score } from './score';

export const AttemptFields = graphql(`
  fragment AttemptFields on Attempt {
    campaignId
    spanName
    box
    earned
    closeness
    reason
    score {
      count
      goal
    }
    conditions {
      count
      goal
    }
    moment {
      number
    }
    challenge {
      id
      title
      points
    }
  }
`);

export type Attempt = ResultOf<typeof AttemptFields>;

const BestAttempts = graphql(
  `
    query BestAttempts($squadId: ID!, $game: GameId!) {
      squad(id: $squadId) {
        challenges(game: $game) {
          bestAttempt {
            ...AttemptFields
          }
        }
      }
    }
  `,
  [AttemptFields],
);

/** The best attempt at each challenge that is still open, the nearest first. */
export function useBestAttempts(game: GameName): Attempt[] | undefined {
  const { data } = useLiveQuery(BestAttempts, { squadId: useMembership().squadId, game: game.id });
  return data?.squad.challenges
    .flatMap(({ bestAttempt }) => (bestAttempt && !bestAttempt.earned ? bestAttempt : []))
    .sort((one, other) => other.closeness - one.closeness);
}

const pathOf = ({ campaignId, moment }: Attempt): string => momentPath(campaignId, moment.number);

/** A line under a challenge's row. */
export function BestSoFar({ attempt }: { attempt: Attempt }): ReactNode {
  const t = useTranslations('challenges');
  const { score, conditions, spanName, reason } = attempt;
  const { count, goal } = score ?? conditions;
  return (
    <li className="best-so-far unprinted">
      <Link to={pathOf(attempt)}>
        <span>
          <strong>{t(score ? 'best' : 'bestConditions', { count, goal })}</strong> · <bdi>{spanName}</bdi>
          {reason && ` · ${reason}`}
        </span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}

/** `placed` names the terrain or mission of each. */
export function AttemptList({ attempts, placed }: { attempts: Attempt[]; placed?: boolean }): ReactNode {
  return (
    <ul className="rows">
      {attempts.map((attempt) => {
        const { challenge, box, score, spanName, reason } = attempt;
        return (
          <RowLink key={challenge.id} to={pathOf(attempt)}>
            <Points points={box === null ? challenge.points : 1} />
            <Caption title={challenge.title} detail={[placed && spanName, reason].filter(Boolean).join(' · ')} />
            <Score score={score} />
          </RowLink>
        );
      })}
    </ul>
  );
}
