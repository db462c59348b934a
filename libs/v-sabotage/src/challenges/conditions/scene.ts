import {
  momentsOf,
  unknown,
  WHOLE_CAMPAIGN,
  type Condition as AnyCondition,
  type ConditionResult,
  type Message,
  type ConditionContext,
} from '@debrief/game';
import { terrainOf, type Terrain } from '../../campaign/terrains';
import { humans, type Commando } from '../../commandos/commandos';
import type { SetUp } from '../../set-up/set-up';
import type { VSabotage } from '../../types';
import { watches, type Watch } from './watches';

export type Condition = AnyCondition<VSabotage>;

/** One terrain, as a condition sees it. */
export interface Facts extends ConditionContext<VSabotage> {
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

const factsOfScenes = new WeakMap<ConditionContext<VSabotage>, Facts | null>();

function factsOf(context: ConditionContext<VSabotage>): Facts | null {
  const terrain = terrainOf(context.state, context.span);
  if (!terrain) return null;
  const endedAt: Facts['endedAt'] = (terrains = [terrain]) =>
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
  judge: (facts: Facts) => ConditionResult,
  reads: readonly Watch[] = [],
): Condition {
  return {
    text,
    watches: [watches.setUp, watches.liveBegan, watches.liveTeam, watches.ended, ...reads],
    judge(context) {
      const facts = factsOfScenes.get(context) ?? factsOf(context);
      factsOfScenes.set(context, facts);
      return facts ? judge(facts) : unknown();
    },
  };
}

export function isOpen({ terrain }: Facts): boolean {
  return terrain.status === 'in-play';
}

export function entrants({ terrain }: Facts): Commando[] {
  return humans([...terrain.commandos, ...terrain.replacements]);
}

/**
 * Those who began the terrain, or still may. A live log settles it for good. Without one it is null in play, because
 * who played is told only with the result.
 */
export function starters(facts: Facts): Commando[] | null {
  const { terrain, state, liveAt } = facts;
  if (!liveAt.length) return isOpen(facts) ? null : [...terrain.commandos];
  const waiting = isOpen(facts) ? state.team.map(({ commando }) => commando) : [];
  return [...new Set([...terrain.commandos, ...waiting])].filter(
    (commando) => facts.totals(watches.liveTeam)[commando],
  );
}
