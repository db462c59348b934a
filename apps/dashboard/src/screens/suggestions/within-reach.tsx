import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { Spoiler, SpoilerNotice } from '../../components/box/spoiler';
import { PaperLink } from '../../components/challenges/paper-link';
import { useChallengeProgress } from '../../components/challenges/progress';
import { useSuggestions } from '../../components/challenges/suggestions';
import type { GameParts } from '../../games/game';
import { nextPath } from '../../navigation/paths';
import { Empty, Loaded, Section } from '../../ui';
import { SuggestionCard } from './suggestion-card';

/** The best game to play next, with the challenges that it goes for. */
export function WithinReach({ game }: { game: GameParts }): ReactNode {
  const notice = (
    <Section title={game.name}>
      <SpoilerNotice />
    </Section>
  );
  return (
    <Spoiler game={game.id} instead={notice}>
      <BestSuggestion game={game} />
    </Spoiler>
  );
}

function BestSuggestion({ game }: { game: GameParts }): ReactNode {
  const t = useTranslations('challenges');
  const { squadId } = useMembership();
  const answer = useSuggestions(game);
  const isBlank = useChallengeProgress(game).data?.squad.challenges.every(({ earned }) => earned === 0);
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
