import '../../components/moments/timeline.css';
import './statistics.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { Spoiler } from '../../components/box/spoiler';
import { useAddressedGame } from '../../navigation/game-name';
import { gamePath } from '../../navigation/paths';
import { ButtonLink, Loaded, Screen } from '../../ui';
import { AsOf } from './as-of';
import { PointFields, PointsOverTime } from './points';
import { TurnFields, Turns } from './turns';
import { WinRateFields, WinRates } from './win-rates';

const SquadStatistics = graphql(
  `
    query SquadStatistics($squadId: ID!, $game: GameId!) {
      games {
        id
        momentKinds {
          id
          name
        }
      }
      squad(id: $squadId) {
        statistics(game: $game) {
          points {
            ...PointFields
          }
          winRates {
            ...WinRateFields
          }
          turns {
            ...TurnFields
          }
        }
      }
    }
  `,
  [PointFields, WinRateFields, TurnFields],
);

export default function StatisticsScreen(): ReactNode {
  const game = useAddressedGame();
  const t = useTranslations();
  const { squadId, squadName } = useMembership();
  const answer = useLiveQuery(SquadStatistics, { squadId, game: game.id });
  return (
    <Screen kicker={squadName} title={t('frame.statistics')}>
      <p className="lead">{t('statistics.lead')}</p>
      <Loaded answer={answer}>
        {({ games, squad: { statistics } }) => (
          <div className="columns">
            <div>
              <Spoiler game={game.id}>
                <PointsOverTime game={game} points={statistics.points} />
              </Spoiler>
              <WinRates game={game} rates={statistics.winRates} />
            </div>
            <div>
              <Turns
                game={game}
                turns={statistics.turns}
                kinds={games.find(({ id }) => id === game.id)?.momentKinds ?? []}
              />
              <Spoiler game={game.id} instead={null}>
                <AsOf game={game} />
              </Spoiler>
              <ButtonLink icon="clock" to={gamePath(squadId, game.slug, 'moments')}>
                {t('timeline.search.title')}
              </ButtonLink>
            </div>
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
