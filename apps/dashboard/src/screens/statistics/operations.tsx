import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import type { GameName } from '../../navigation/game-name';
import { Section } from '../../ui';
import { useMomentsPath } from '../search/filter';
import { Bars } from './bars';

export const WinRateFields = graphql(`
  fragment WinRateFields on WinRate {
    key: id
    name
    played
    won
    rate
  }
`);

/** An operation is won only by its last terrain, so this is no breakdown of terrains. */
export function Operations({ game, rates }: { game: GameName; rates: ResultOf<typeof WinRateFields>[] }): ReactNode {
  const t = useTranslations('statistics');
  const pathOf = useMomentsPath(game);
  if (rates.length === 0) return null;
  const bars = rates.map(({ key, name, rate, won, played }) => ({
    key,
    label: name,
    value: rate,
    figure: t('figure.SHARE', { won, games: played, value: rate }),
    to: pathOf({ by: 'OPERATION', result: key }),
  }));
  return (
    <Section title={t('operations')}>
      <Bars bars={bars} most={1} />
    </Section>
  );
}
