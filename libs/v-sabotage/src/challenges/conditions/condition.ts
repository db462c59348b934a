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
  /** The first and last moments of a log that was live throughout; null while it runs, or if it was not. */
  readonly completeLog: readonly number[] | null;
  /** When this terrain ended, or the given ones. */
  endedAt(terrains?: readonly { readonly number: number }[]): number[];
}

const terrainContexts = new WeakMap<ConditionContext<VSabotage>, TerrainContext | null>();

function terrainContextOf(context: ConditionContext<VSabotage>): TerrainContext | null {
  const terrain = terrainOf(context.state, context.span);
  if (!terrain) return null;
  const endedAt: TerrainContext['endedAt'] = (terrains = [terrain]) =>
    terrains.flatMap(({ number }) => momentsOf(context.totals(watches.ended, number)));
  const complete = terrain.log === 'live' && terrain.status !== 'in-play';
  const liveAt = momentsOf(context.totals(watches.liveBegan));
  return {
    ...context,
    setUp: context.state.setUp,
    terrain,
    setUpAt: momentsOf(context.totals(watches.setUp, WHOLE_CAMPAIGN)),
    liveAt,
    completeLog: complete ? [...liveAt, ...endedAt()] : null,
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
    watches: [watches.setUp, watches.liveBegan, watches.liveTeam, watches.ended, ...ownWatches],
    judge(context) {
      const known = terrainContexts.get(context) ?? terrainContextOf(context);
      terrainContexts.set(context, known);
      return known ? judge(known) : unknown();
    },
  };
}

export function isUnderWay({ terrain }: TerrainContext): boolean {
  return terrain.status === 'in-play';
}

export function humansWhoPlayed({ terrain }: TerrainContext): Commando[] {
  return humans([...terrain.commandos, ...terrain.replacements]);
}

/**
 * Those who began the terrain, or still may. A live log settles it for good. Without one it is null in play, because
 * who played is told only with the result.
 */
export function startingCommandos(context: TerrainContext): Commando[] | null {
  const { terrain, state, liveAt } = context;
  if (!liveAt.length) return isUnderWay(context) ? null : [...terrain.commandos];
  const waiting = isUnderWay(context) ? state.team.map(({ commando }) => commando) : [];
  return [...new Set([...terrain.commandos, ...waiting])].filter(
    (commando) => context.totals(watches.liveTeam)[commando],
  );
}
