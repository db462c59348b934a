import './statistics.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { RowFields, useFigure } from './breakdown';
import type { Terms } from './terms';
import { viewOf } from './view';

export const Totals = graphql(
  `
    query Totals($squadId: ID!, $game: GameId!, $filter: MomentFilter, $person: String) {
      squad(id: $squadId) {
        PLAYS: breakdown(game: $game, measure: PLAYS, by: SQUAD, filter: $filter, person: $person) {
          ...RowFields
        }
        WIN_RATE: breakdown(game: $game, measure: WIN_RATE, by: SQUAD, filter: $filter, person: $person) {
          ...RowFields
        }
        WOUNDS: breakdown(game: $game, measure: WOUNDS, by: SQUAD, filter: $filter, person: $person) {
          ...RowFields
        }
        MINUTES: breakdown(game: $game, measure: MINUTES, by: SQUAD, filter: $filter, person: $person) {
          ...RowFields
        }
        POINTS: breakdown(game: $game, measure: POINTS, by: SQUAD, filter: $filter, person: $person) {
          ...RowFields
        }
      }
    }
  `,
  [RowFields],
);

const shown = ['PLAYS', 'WIN_RATE', 'WOUNDS', 'MINUTES', 'POINTS'] as const;

interface TotalsTableProps {
  terms: Terms;
  /** A single column needs no name. */
  columns: readonly { key: string; name?: string; totals: ResultOf<typeof Totals>['squad'] }[];
}

export function TotalsTable({ terms, columns }: TotalsTableProps): ReactNode {
  const t = useTranslations('statistics');
  const figureOf = useFigure();
  return (
    // It scrolls sideways if there are many squads, which takes the keyboard's focus.
    <div className="totals card" role="group" aria-label={t('totals')} tabIndex={0}>
      <table>
        {columns.some(({ name }) => name) && (
          <thead>
            <tr>
              <td />
              {columns.map(({ key, name }) => (
                <th key={key} scope="col" dir="auto">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {shown.map((measure) => {
            const view = viewOf(terms, measure, 'SQUAD');
            return (
              view && (
                <tr key={measure}>
                  <th scope="row">{view.measure.name}</th>
                  {columns.map(({ key, totals }) => {
                    const [row] = totals[measure];
                    if (row) return <td key={key}>{figureOf(view, row)}</td>;
                    return (
                      <td key={key}>{t(measure === 'PLAYS' ? 'figure.games' : 'figure.unknown', { games: 0 })}</td>
                    );
                  })}
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
