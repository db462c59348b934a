import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../graphql/graphql';
import type { GameName } from '../navigation/game-name';
import { useMomentsPath } from '../timeline/search/filter';
import { BarChart } from './bars';

export const TurnFields = graphql(`
  fragment TurnFields on TurnTotals {
    turn
    games
    wounds
    eliminations
    enemiesDown
  }
`);

const measures = ['wounds', 'eliminations', 'enemiesDown'] as const;
const kinds = { wounds: 'WOUND', eliminations: 'ELIMINATION', enemiesDown: 'ENEMY_DOWN' };

/** A bar is the average over the games that reached its turn, or late turns would only look calm. */
export function Turns({ game, turns }: { game: GameName; turns: ResultOf<typeof TurnFields>[] }): ReactNode {
  const t = useTranslations('statistics.turns');
  const pathOf = useMomentsPath(game);
  const [measure, setMeasure] = useState<(typeof measures)[number]>('wounds');
  const most = Math.max(...turns.map((each) => each[measure] / each.games)) || 1;
  const bars = turns.map(({ turn, games, [measure]: count }) => ({
    key: String(turn),
    label: t('turn', { turn }),
    share: count / games / most,
    figure: t('figure', { count, games }),
    to: pathOf({ kind: kinds[measure], turn: String(turn) }),
  }));

  return (
    <BarChart
      title={t('title')}
      empty={t('none')}
      legend={t('measure')}
      options={measures.map((id) => ({ id, name: t(id, { game: game.id }) }))}
      chosen={measure}
      onChange={setMeasure}
      bars={bars}
    />
  );
}
