import '../timeline/timeline.css';
import './statistics.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { graphql } from '../graphql/graphql';
import { useLiveQuery } from '../graphql/use-live-query';
import { ButtonLink } from '../look/button';
import { Loaded } from '../look/loaded';
import { Screen } from '../look/screen';
import { useAddressedGame } from '../navigation/game-name';
import { gamePath } from '../paths';
import { AsOf } from './as-of';
import { PointFields, PointsOverTime } from './points';
import { TurnFields, Turns } from './turns';
import { WinRateFields, WinRates } from './win-rates';

const SquadStatistics = graphql(
  `
    query SquadStatistics($squadId: ID!, $game: GameId!) {
      squad(id: $squadId) {
        id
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
        {({ squad: { statistics } }) => (
          <div className="columns">
            <div>
              <PointsOverTime game={game} points={statistics.points} />
              <WinRates game={game} rates={statistics.winRates} />
            </div>
            <div>
              <Turns game={game} turns={statistics.turns} />
              <AsOf game={game} />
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
