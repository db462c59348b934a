import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import type { GameParts } from '../games/game';
import { Empty, Loaded } from '../look/loaded';
import { Section } from '../look/screen';
import { nextPath } from '../paths';
import { SuggestionCard } from './next/suggestion-card';
import { useSuggestions } from './next/suggestions';
import { PaperLink } from './paper/paper-link';
import { useProgress } from './progress';

/** The best game to play next, with the challenges that it goes for. */
export function WithinReach({ game }: { game: GameParts }): ReactNode {
  const t = useTranslations('challenges');
  const { squadId } = useMembership();
  const answer = useSuggestions(game);
  const isBlank = useProgress(game).data?.squad.challenges.every(({ earned }) => earned === 0);
  const [best] = answer.data?.squad.suggestions ?? [];

  return (
    <Section
      title={t('withinReachIn', { name: game.name })}
      aside={best && <Link to={nextPath(squadId, game.slug)}>{t('seeAll')}</Link>}
    >
      <Loaded answer={answer}>
        {() => (best ? <SuggestionCard game={game} suggestion={best} brief /> : <Empty>{t('noneWithinReach')}</Empty>)}
      </Loaded>
      {isBlank && <PaperLink game={game} />}
    </Section>
  );
}
