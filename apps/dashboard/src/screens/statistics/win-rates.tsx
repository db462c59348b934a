import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import type { GameName } from '../../navigation/game-name';
import { dimensions, useMomentsPath } from '../search/filter';
import { BarChart } from './bar-chart';

export const WinRateFields = graphql(`
  fragment WinRateFields on WinRate {
    dimension
    key: id
    name
    played
    won
    rate
  }
`);

export function WinRates({ game, rates }: { game: GameName; rates: ResultOf<typeof WinRateFields>[] }): ReactNode {
  const t = useTranslations('statistics.wins');
  const pathOf = useMomentsPath(game);
  const [chosen, setChosen] = useState<Schema<'Dimension'>>();
  const offered = dimensions.filter((id) => rates.some(({ dimension }) => dimension === id));
  const by = offered.find((id) => id === chosen) ?? offered[0];
  const bars = rates
    .filter(({ dimension }) => dimension === by)
    .map(({ key, name, rate, won, played }) => ({
      key,
      label: name,
      share: rate,
      figure: t('figure', { won, played, rate }),
      to: pathOf({ by, result: key }),
    }));

  return (
    <BarChart
      title={t('title')}
      empty={t('none')}
      legend={t('by')}
      options={offered.map((id) => ({ id, name: t(id, { game: game.id }) }))}
      chosen={by}
      onChange={setChosen}
      bars={bars}
    />
  );
}
