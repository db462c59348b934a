import '../../components/moments/timeline.css';
import './statistics.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useLiveQuery } from '../../api/use-live-query';
import { Spoiler } from '../../components/box/spoiler';
import { credentials } from '../../device/credentials';
import { useStored } from '../../device/stored';
import { useAddressedGame } from '../../navigation/game-name';
import { gamePath } from '../../navigation/paths';
import { ButtonLink, Loaded, Screen } from '../../ui';
import { Answer } from './answers';
import { AsOf } from './as-of';
import { Closest } from './closest';
import { Operations, WinRateFields } from './operations';
import { PointFields, PointsOverTime } from './points';
import { Profiles } from './profiles';
import { useTerms } from './terms';
import { useStatisticsPath } from './view';

const SquadStatistics = graphql(
  `
    query SquadStatistics($squadId: ID!, $game: GameId!) {
      squad(id: $squadId) {
        statistics(game: $game) {
          points {
            ...PointFields
          }
          winRates(by: OPERATION) {
            ...WinRateFields
          }
        }
      }
    }
  `,
  [PointFields, WinRateFields],
);

export default function StatisticsScreen(): ReactNode {
  const [game, pathOf] = [useAddressedGame(), useStatisticsPath()];
  const t = useTranslations();
  const { squadId, squadName } = useMembership();
  const answer = useLiveQuery(SquadStatistics, { squadId, game: game.id });
  const hasOthers = useStored(credentials).length > 1;
  return (
    <Screen kicker={squadName} title={t('frame.statistics')}>
      <p className="lead">{t('statistics.lead')}</p>
      <div className="statistics-links">
        <ButtonLink icon="chart" to={pathOf('view')}>
          {t('statistics.view.any')}
        </ButtonLink>
        {hasOthers && (
          <ButtonLink icon="squad" to={pathOf('squads', { measure: 'WIN_RATE', group: 'TEAM_SIZE' })}>
            {t('statistics.squads.title')}
          </ButtonLink>
        )}
      </div>
      <Loaded answer={useTerms()}>
        {(terms) => (
          <div className="columns">
            <div>
              <Answer terms={terms} question="team" />
              <Answer terms={terms} question="wounded" />
              <Answer terms={terms} question="alarm" />
              <Answer terms={terms} question="length" />
              <Spoiler game={game.id} instead={null}>
                <Closest game={game} />
              </Spoiler>
            </div>
            <div>
              <Spoiler game={game.id}>
                <Loaded answer={answer}>
                  {({ squad }) => <PointsOverTime game={game} points={squad.statistics.points} />}
                </Loaded>
              </Spoiler>
              <Answer terms={terms} question="places" />
              <Answer terms={terms} question="turns" />
              <Operations game={game} rates={answer.data?.squad.statistics.winRates ?? []} />
              <Profiles terms={terms} />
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
