import {
  momentsOf,
  unknown,
  WHOLE_CAMPAIGN,
  type Condition as AnyCondition,
  type ConditionContext,
  type ConditionResult,
  type Message,
} from '@debrief/game';
import { humans, type Commando } from '../../model/commandos';
import type { SetUp } from '../../model/set-up';
import type { Terrain } from '../../model/state';
import type { VSabotage } from '../../rules/game-types';
import { isLogComplete } from '../../state/recording';
import { terrainOf } from '../../state/terrains';
import { watches, type Watch } from './watches';

export type Condition = AnyCondition<VSabotage>;

/** One terrain, as a condition sees it. */
export interface TerrainContext extends ConditionContext<VSabotage> {
  readonly setUp: SetUp;
  readonly terrain: Terrain;
  readonly setUpAt: readonly number[];
  /** When its live log began, even if it was dropped since. */
  readonly liveAt: readonly number[];
  /** When its live log or its key moments began. */
  readonly loggedAt: readonly number[];
  /** The first and last moments of a complete log, with its closing check; null while it runs, or if it is not complete. */
  readonly completeLog: readonly number[] | null;
  /** When this terrain ended, or the given ones. */
  endedAt(terrains?: readonly { readonly number: number }[]): number[];
}

const contextWatches = (['setUp', 'liveBegan', 'logBegan', 'logChecked', 'firstTeam', 'moves', 'ended'] as const).map(
  (name) => watches[name],
);

const terrainContexts = new WeakMap<ConditionContext<VSabotage>, TerrainContext | null>();

function terrainContextOf(context: ConditionContext<VSabotage>): TerrainContext | null {
  const terrain = terrainOf(context.state, context.span);
  if (!terrain) return null;
  const endedAt: TerrainContext['endedAt'] = (terrains = [terrain]) =>
    terrains.flatMap(({ number }) => momentsOf(context.totals(watches.ended, number)));
  const complete = isLogComplete(terrain) && terrain.status !== 'in-play';
  const loggedAt = momentsOf(context.totals(watches.logBegan));
  return {
    ...context,
    setUp: context.state.setUp,
    terrain,
    setUpAt: momentsOf(context.totals(watches.setUp, WHOLE_CAMPAIGN)),
    liveAt: momentsOf(context.totals(watches.liveBegan)),
    loggedAt,
    completeLog: complete
      ? [...new Set([...loggedAt, ...endedAt(), ...momentsOf(context.totals(watches.logChecked)).slice(-1)])]
      : null,
    endedAt,
  };
}

export function condition(
  text: Message,
  judge: (context: TerrainContext) => ConditionResult,
  ownWatches: readonly Watch[] = [],
): Condition {
  return {
    text,
    watches: [...contextWatches, ...ownWatches],
    judge(context) {
      const known = terrainContexts.get(context) ?? terrainContextOf(context);
      terrainContexts.set(context, known);
      return known ? judge(known) : unknown();
    },
  };
}

/** The same terrain, as if its log were not complete. */
export function withoutCompleteLog(context: TerrainContext): TerrainContext {
  const incomplete = { ...context, completeLog: null };
  terrainContexts.set(incomplete, incomplete);
  return incomplete;
}

export function isUnderWay({ terrain }: TerrainContext): boolean {
  return terrain.status === 'in-play';
}

export function humansWhoPlayed({ terrain }: TerrainContext): Commando[] {
  return humans([...terrain.commandos, ...terrain.replacements]);
}

/**
 * Those who began the terrain, or still may. A live log settles it for good. Otherwise who played is told with the
 * result, and until then it is null unless key moments are recorded.
 */
export function startingCommandos(context: TerrainContext): Commando[] | null {
  const { terrain, state, liveAt, loggedAt } = context;
  if (!liveAt.length && !isUnderWay(context)) return [...terrain.commandos];
  if (!loggedAt.length) return null;
  const waiting = isUnderWay(context) ? state.team.map(({ commando }) => commando) : [];
  return [...new Set([...terrain.commandos, ...waiting])].filter(
    (commando) => context.totals(watches.firstTeam)[commando],
  );
}
