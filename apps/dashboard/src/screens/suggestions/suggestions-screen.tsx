import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { Categories } from '../../components/challenges/categories';
import { ChallengeBoxes } from '../../components/challenges/challenge-boxes';
import { isOpen, useChallengeProgress } from '../../components/challenges/progress';
import { pointsOf, type Suggestion, useSuggestions } from '../../components/challenges/suggestions';
import { groupBy } from '../../data/group-by';
import type { GameParts } from '../../games/game';
import { partsOf } from '../../games/registry/parts';
import { useAddressedGame } from '../../navigation/game-name';
import { gamePath, nextPath } from '../../navigation/paths';
import { Empty, Loaded, Screen, Section } from '../../ui';
import { SuggestionCard } from './suggestion-card';

export default function SuggestionsScreen(): ReactNode {
  const game = partsOf(useAddressedGame().id);
  const { challengeId, box } = useParams();
  return challengeId ? <ForChallenge game={game} id={challengeId} box={box} /> : <BestSuggestions game={game} />;
}

const IDEAS = 3;

/** One for each challenge, or a grid of boxes would fill the list. */
function varied(suggestions: Suggestion[]): Suggestion[] {
  const alike = groupBy(suggestions, ({ aims }) => aims[0]?.challenge.id ?? '');
  return [...alike.values()].flatMap((each) => each.slice(0, 1)).slice(0, IDEAS);
}

function BestSuggestions({ game }: { game: GameParts }): ReactNode {
  const t = useTranslations();
  const { squadId } = useMembership();
  const sheet = useChallengeProgress(game);
  const back = { to: gamePath(squadId, game.slug, 'challenges'), label: t('frame.challenges') };

  return (
    <Screen back={back} title={t('challenges.next.title')}>
      <Loaded answer={useSuggestions(game)}>
        {({ squad: { suggestions } }) =>
          suggestions.length === 0 ? (
            <Empty>{t('challenges.noneWithinReach')}</Empty>
          ) : (
            <>
              <p className="lead">
                {t('challenges.next.left', {
                  game: game.id,
                  points: pointsOf(suggestions.flatMap(({ aims }) => aims)),
                })}
              </p>
              <Section title={t('challenges.next.ideas')}>
                <div className="suggestions">
                  {varied(suggestions).map((suggestion, index) => (
                    <SuggestionCard
                      key={JSON.stringify(suggestion.setup)}
                      game={game}
                      suggestion={suggestion}
                      first={index === 0}
                    />
                  ))}
                </div>
              </Section>
              <h2>{t('challenges.next.pick')}</h2>
              <Loaded answer={sheet}>
                {({ squad }) => (
                  <Categories
                    sheet={squad.challenges}
                    shows={isOpen}
                    pathOf={(id, box) => nextPath(squadId, game.slug, id, box)}
                  />
                )}
              </Loaded>
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}

function ForChallenge({ game, id, box }: { game: GameParts; id: string; box: string | undefined }): ReactNode {
  const t = useTranslations();
  const { squadId } = useMembership();
  const suggested = useSuggestions(game);
  const back = { to: nextPath(squadId, game.slug), label: t('challenges.next.title') };

  return (
    <Loaded answer={useChallengeProgress(game)}>
      {({ squad }) => {
        const progress = squad.challenges.find(({ challenge }) => challenge.id === id);
        if (!progress) return <Screen narrow back={back} title={t('deadEnd.notFound.title')} />;
        const earned =
          progress.boxes.find((each) => each.id === box)?.earned ?? !isOpen({ ...progress, withinReach: true });
        const why = earned ? 'earned' : progress.withinReach ? 'tooSmall' : 'needs';
        return (
          <Screen narrow back={back} title={progress.challenge.title}>
            <p className="lead">{progress.challenge.text}</p>
            <Loaded answer={suggested}>
              {({ squad: { suggestions } }) => {
                for (const suggestion of suggestions) {
                  const asked = suggestion.aims.find((aim) => aim.challenge.id === id && (!box || aim.box === box));
                  if (asked) return <SuggestionCard key={asked.box} {...{ game, suggestion, asked }} first />;
                }
                return <Empty>{t(`challenges.next.none.${why}`, { box: progress.challenge.needs ?? '' })}</Empty>;
              }}
            </Loaded>
            {progress.boxes.length > 0 && (
              <ul className="rows">
                <ChallengeBoxes progress={progress} pathOf={(other) => nextPath(squadId, game.slug, id, other)} />
              </ul>
            )}
          </Screen>
        );
      }}
    </Loaded>
  );
}
