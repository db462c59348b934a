import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql, type ResultOf } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { Empty, Loaded } from '../../ui';
import { type Bar, Bars } from './bars';
import { basisOf } from './basis';
import type { Terms } from './terms';
import { paramsOf, useStatisticsPath, useVariables, type View } from './view';

export const RowFields = graphql(`
  fragment RowFields on BreakdownRow {
    key
    label
    value
    games
    unknownGames
  }
`);

export const BreakdownRows = graphql(
  `
    query BreakdownRows(
      $squadId: ID!
      $game: GameId!
      $measure: Measure!
      $by: Grouping!
      $filter: MomentFilter
      $person: String
    ) {
      squad(id: $squadId) {
        rows: breakdown(game: $game, measure: $measure, by: $by, filter: $filter, person: $person) {
          ...RowFields
        }
        whole: breakdown(game: $game, measure: $measure, by: SQUAD, filter: $filter, person: $person) {
          ...RowFields
        }
      }
    }
  `,
  [RowFields],
);

export type Row = ResultOf<typeof RowFields>;

export const valueOf = ({ perGame }: View, { value, games }: Row): number => (perGame ? value / games : value);

/** The games that a win rate stands for. */
export const winsOf = ({ value, games }: Row): number => Math.round(value * games);

/** Gives a row's value in words, with the number of games behind it. */
export function useFigure(): (view: View, row: Row) => string {
  const t = useTranslations('statistics.figure');
  return (view, row) => {
    const params = { value: valueOf(view, row), games: row.games, won: winsOf(row) };
    if (view.measure.id === 'PLAYS') return t('games', params);
    return t(view.perGame ? 'perGame' : view.measure.unit, params);
  };
}

/** A share is drawn against the whole, and any other value against the largest. */
export const mostOf = ({ measure }: View): number | undefined => (measure.unit === 'SHARE' ? 1 : undefined);

export function useViewTitle(): (view: View) => string {
  const t = useTranslations('statistics.view');
  return ({ measure, grouping }) =>
    t('title', { measure: measure.name, by: grouping.id, grouping: grouping.name.toLowerCase() });
}

interface BreakdownProps {
  terms: Terms;
  view: View;
  /** How many bars are drawn at most. */
  limit?: number;
  /** Puts the answer into words. `whole` is the row of all games together. */
  sentence?: (rows: Row[], whole: Row) => string;
}

export function Breakdown({ terms, view, limit, sentence }: BreakdownProps): ReactNode {
  const t = useTranslations('statistics');
  const [figureOf, pathOf] = [useFigure(), useStatisticsPath()];
  const variables = useVariables(terms, view);
  const barOf = (row: Row): Bar => ({
    ...row,
    value: valueOf(view, row),
    figure: figureOf(view, row),
    to: pathOf('entries', { ...paramsOf(view), row: row.key }),
  });
  return (
    <Loaded answer={useLiveQuery(BreakdownRows, variables)}>
      {({ squad }) => {
        const [{ rows }, [whole]] = [squad, squad.whole];
        if (!whole || (rows.length === 0 && (whole.value > 0 || view.grouping.id !== 'CAUSE')))
          return (
            <Empty>{t('unknown', { of: whole ? view.grouping.id : view.measure.id, game: variables.game })}</Empty>
          );
        const shown = limit && view.grouping.id === 'MONTH' ? rows.slice(-limit) : rows.slice(0, limit);
        const hidden = rows.length - shown.length;
        const { games, unknownGames: unknown } = basisOf(view.grouping.id, rows, whole);
        return (
          <>
            {sentence && <p className="answer">{sentence(rows, whole)}</p>}
            {rows.length > 0 && <Bars bars={shown.map(barOf)} most={mostOf(view)} />}
            {rows.length === 0 && !sentence && <Empty>{t('none')}</Empty>}
            <p className="hint">
              {t('basis', { games, unknown, hidden })}
              {view.grouping.id === 'PERSON' && ` ${t('onlyNamed')}`}
            </p>
          </>
        );
      }}
    </Loaded>
  );
}
