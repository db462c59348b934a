import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GameName } from '../games/game';
import type { Schema } from '../graphql/graphql';
import { Empty } from '../look/loaded';
import { PickOne } from '../look/pick';
import { Section } from '../look/screen';
import { dimensions } from '../timeline/search/filter';
import { Bars } from './bars';
import { type Statistics, useMomentsPath } from './statistics';

export function WinRates({ game, rates }: { game: GameName; rates: Statistics['winRates'] }): ReactNode {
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
    <Section title={t('title')}>
      {by ? (
        <>
          <PickOne
            legend={t('by')}
            layout="segments"
            chosen={by}
            onChange={setChosen}
            options={offered.map((id) => ({ id, name: t(id, { game: game.id }) }))}
          />
          <Bars bars={bars} />
        </>
      ) : (
        <Empty>{t('none')}</Empty>
      )}
    </Section>
  );
}
