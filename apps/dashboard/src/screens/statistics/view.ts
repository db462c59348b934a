import { useSearchParams } from 'react-router';
import type { Schema } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useAddressedGame } from '../../navigation/game-name';
import { statisticsPath } from '../../navigation/paths';
import { filterOf, type SearchFilter, useSearchFilter } from '../search/filter';
import type { Measure, Terms } from './terms';

/** A breakdown as a screen shows it. All of it stands in the address. */
export interface View {
  measure: Measure;
  grouping: Measure['groupings'][number];
  filter?: SearchFilter;
  person?: string;
  /** A total is divided by its games. */
  perGame?: boolean;
}

export interface BreakdownVariables {
  squadId: string;
  game: Schema<'GameId'>;
  measure: Schema<'Measure'>;
  by: Schema<'Grouping'>;
  filter: Schema<'MomentFilter'>;
  person: string | undefined;
}

/** Undefined if the game has no such measure. */
export function viewOf({ measures }: Terms, id: Schema<'Measure'>, by: Schema<'Grouping'>): View | undefined {
  const measure = measures.find((each) => each.id === id);
  const grouping = measure?.groupings.find((each) => each.id === by);
  return measure && grouping && { measure, grouping };
}

/** A cause has only the games in which it came up, so its average would say little. */
export function mayBePerGame({ measure, grouping }: View): boolean {
  return measure.unit === 'TOTAL' && measure.id !== 'PLAYS' && grouping.id !== 'CAUSE';
}

/** An address may name anything. What the game does not have gives way to the first that it has. */
export function useAddressedView({ measures }: Terms): View | undefined {
  const [params] = useSearchParams();
  const [filter] = useSearchFilter();
  const measure = measures.find(({ id }) => id === params.get('measure')) ?? measures[0];
  const grouping = measure?.groupings.find(({ id }) => id === params.get('group')) ?? measure?.groupings[0];
  if (!measure || !grouping) return undefined;
  const perGame = params.has('per') && mayBePerGame({ measure, grouping });
  return { measure, grouping, filter, person: params.get('person') ?? undefined, perGame };
}

export function paramsOf({ measure, grouping, filter, person, perGame }: View): Record<string, string | undefined> {
  return { measure: measure.id, group: grouping.id, per: perGame ? 'game' : undefined, person, ...filter };
}

export function useVariables({ kinds }: Terms, { measure, grouping, filter = {}, person }: View): BreakdownVariables {
  const [{ squadId }, game] = [useMembership(), useAddressedGame()];
  return { squadId, game: game.id, measure: measure.id, by: grouping.id, filter: filterOf(filter, kinds), person };
}

/** Gives addresses among this squad's statistics of this game. */
export function useStatisticsPath(): (screen?: string, params?: Record<string, string | undefined>) => string {
  const [{ squadId }, { slug }] = [useMembership(), useAddressedGame()];
  return (screen, params) => statisticsPath(squadId, slug, screen, params);
}
