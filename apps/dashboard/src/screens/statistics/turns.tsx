import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import type { GameName } from '../../navigation/game-name';
import { useMomentsPath } from '../search/filter';
import { BarChart } from './bar-chart';

export const TurnFields = graphql(`
  fragment TurnFields on TurnTotals {
    turn
    games
    wounds
    eliminations
    enemiesDown
  }
`);

type Turn = ResultOf<typeof TurnFields>;

/** Each statistic, with the kind of moment that it counts. One with no `text` is labelled with the name of that kind. */
const measures = [
  { id: 'wounds', kind: 'WOUND', text: 'wounds' },
  { id: 'eliminations', kind: 'ELIMINATION', text: 'eliminations' },
  { id: 'enemiesDown', kind: 'ENEMY_DOWN' },
] as const satisfies { id: keyof Turn; kind: Schema<'MomentKind'>; text?: string }[];

interface TurnsProps {
  game: GameName;
  turns: Turn[];
  kinds: { id: string; name: string }[];
}

/** A bar is the average over the games that reached its turn, or late turns would only look calm. */
export function Turns({ game, turns, kinds }: TurnsProps): ReactNode {
  const t = useTranslations('statistics.turns');
  const pathOf = useMomentsPath(game);
  const [chosen, setChosen] = useState<string>();
  const { id: measure, kind } = measures.find(({ id }) => id === chosen) ?? measures[0];
  const options = measures.map((it) => ({
    id: it.id,
    name: 'text' in it ? t(it.text, { game: game.id }) : (kinds.find(({ id }) => id === it.kind)?.name ?? ''),
  }));
  const most = Math.max(...turns.map((each) => each[measure] / each.games)) || 1;
  const bars = turns.map(({ turn, games, [measure]: count }) => ({
    key: String(turn),
    label: t('turn', { turn }),
    share: count / games / most,
    figure: t('figure', { count, games }),
    to: pathOf({ kind, turn: String(turn) }),
  }));

  return (
    <BarChart
      title={t('title')}
      empty={t('none')}
      legend={t('measure')}
      options={options}
      chosen={measure}
      onChange={setChosen}
      bars={bars}
    />
  );
}
