import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import type { GameName } from '../../navigation/game-name';
import { momentPath } from '../../navigation/paths';
import { Empty, Loaded, Section } from '../../ui';
import { type Bar, Bars } from './bars';

const BARS_SHOWN = 5;

const BestAttempts = graphql(`
  query BestAttempts($squadId: ID!, $game: GameId!) {
    squad(id: $squadId) {
      challenges(game: $game) {
        challenge {
          id
          title
        }
        bestAttempt {
          earned
          closeness
          campaignId
          spanName
          moment {
            number
          }
          score {
            count
            goal
          }
        }
      }
    }
  }
`);

/** The open challenges that some game came nearest to. A bar leads to that game. */
export function Closest({ game }: { game: GameName }): ReactNode {
  const t = useTranslations('statistics.closest');
  const answer = useLiveQuery(BestAttempts, { squadId: useMembership().squadId, game: game.id });
  return (
    <Section title={t('title')}>
      <Loaded answer={answer}>
        {({ squad }) => {
          const bars = squad.challenges
            .flatMap(({ challenge, bestAttempt: best }): (Bar & { place: string })[] => {
              if (!best || best.earned) return [];
              const figure = best.score ? t('score', best.score) : t('conditions');
              const to = momentPath(best.campaignId, best.moment.number);
              return [
                { key: challenge.id, label: challenge.title, value: best.closeness, figure, to, place: best.spanName },
              ];
            })
            .sort((a, b) => b.value - a.value);
          const [first] = bars;
          if (!first) return <Empty>{t('none')}</Empty>;
          return (
            <>
              <p className="answer">
                {t('answer', { challenge: first.label, figure: first.figure, place: first.place })}
              </p>
              <Bars bars={bars.slice(0, BARS_SHOWN)} most={1} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
