import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { groupBy } from '../group-by';
import { Empty, Loaded } from '../look/loaded';
import { Section } from '../look/screen';
import { gamePath } from '../paths';
import { ChallengeRows } from './challenge-rows';
import { isOpen, type Progress, useProgress } from './progress';

const SHOWN = 4;

/** One from each category, for variety, and the cheapest first, as those are the likeliest. */
function sample(open: Progress[]): Progress[] {
  const cheapestFirst = open.toSorted((a, b) => a.challenge.points - b.challenge.points);
  const categories = groupBy(cheapestFirst, ({ challenge }) => challenge.category);
  return [...categories.values()].flatMap((rows) => rows.slice(0, 1)).slice(0, SHOWN);
}

export function WithinReach({ game }: { game: GameName }): ReactNode {
  const t = useTranslations('challenges');
  const { squadId } = useMembership();
  const answer = useProgress(game);
  const open = answer.data?.squad.challenges.filter(isOpen) ?? [];

  return (
    <Section
      title={t('withinReachIn', { name: game.name })}
      aside={open.length > 0 && <Link to={gamePath(squadId, game.slug, 'challenges')}>{t('seeAll')}</Link>}
    >
      <Loaded answer={answer}>
        {() =>
          open.length > 0 ? (
            <ChallengeRows game={game} rows={sample(open)} brief />
          ) : (
            <Empty>{t('noneWithinReach')}</Empty>
          )
        }
      </Loaded>
    </Section>
  );
}
