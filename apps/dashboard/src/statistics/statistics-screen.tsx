import '../timeline/timeline.css';
import './statistics.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import type { GameName } from '../games/game';
import { useAddressedGame } from '../games/use-addressed-game';
import { ButtonLink } from '../look/button';
import { Loaded } from '../look/loaded';
import { Screen } from '../look/screen';
import { gamePath } from '../paths';
import { AsOf } from './as-of';
import { PointsOverTime } from './points';
import { useStatistics } from './statistics';
import { Turns } from './turns';
import { WinRates } from './win-rates';

export default function StatisticsScreen(): ReactNode {
  const game = useAddressedGame();
  return <Statistics key={game.id} game={game} />;
}

function Statistics({ game }: { game: GameName }): ReactNode {
  const t = useTranslations();
  const { squadId, squadName } = useMembership();
  const answer = useStatistics(game);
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
