import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import type { GameName } from '../../navigation/game-name';
import { Section } from '../../ui';
import { useMomentsPath } from '../search/filter';
import { Bars } from './bars';
import { CsvButton } from './csv-button';

export const WinRateFields = graphql(`
  fragment WinRateFields on WinRate {
    key: id
    name
    played
    won
    rate
  }
`);

const OperationsCsv = graphql(`
  query OperationsCsv($squadId: ID!, $game: GameId!) {
    squad(id: $squadId) {
      csv: operationsCsv(game: $game)
    }
  }
`);

/** An operation is won only by its last terrain, so this is no breakdown of terrains. */
export function Operations({ game, rates }: { game: GameName; rates: ResultOf<typeof WinRateFields>[] }): ReactNode {
  const t = useTranslations('statistics');
  const pathOf = useMomentsPath(game);
  const client = useClient();
  const { squadId, squadName } = useMembership();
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
      <div className="stack">
        <Bars bars={bars} most={1} />
        <CsvButton
          name={`${squadName} ${t('operations')}`}
          ask={() => [client.query(OperationsCsv, { squadId, game: game.id }).toPromise()]}
        />
      </div>
    </Section>
  );
}
