import {
  fails,
  holds,
  momentsOf,
  unknown,
  WHOLE_CAMPAIGN,
  type Condition as AnyCondition,
  type Finding,
  type Message,
  type Scene,
} from '@debrief/game';
import { terrainOf, type Terrain } from '../../campaign/terrains';
import type { SetUp } from '../../set-up/set-up';
import type { VSabotage } from '../../types';
import { watches, type Watch } from './watches';

export type Condition = AnyCondition<VSabotage>;

/** One terrain, as a condition sees it. */
export interface Facts extends Scene<VSabotage> {
  readonly setUp: SetUp;
  readonly terrain: Terrain;
  readonly setUpAt: readonly number[];
  /** The first and last moments of a log that was live throughout; null while it runs, or if it was not. */
  readonly completeLog: readonly number[] | null;
  /** When this terrain ended, or the given ones. */
  endedAt(terrains?: readonly { readonly number: number }[]): number[];
}

const factsOfScenes = new WeakMap<Scene<VSabotage>, Facts | null>();

function factsOf(scene: Scene<VSabotage>): Facts | null {
  const terrain = terrainOf(scene.state, scene.span);
  if (!terrain) return null;
  const endedAt: Facts['endedAt'] = (terrains = [terrain]) =>
    terrains.flatMap(({ number }) => momentsOf(scene.mark(watches.ended, number)));
  const complete = terrain.log === 'live' && terrain.status !== 'in-play';
  return {
    ...scene,
    setUp: scene.state.setUp,
    terrain,
    setUpAt: momentsOf(scene.mark(watches.setUp, WHOLE_CAMPAIGN)),
    completeLog: complete ? [...momentsOf(scene.mark(watches.liveBegan)), ...endedAt()] : null,
    endedAt,
  };
}

export function condition(text: Message, judge: (facts: Facts) => Finding, reads: readonly Watch[] = []): Condition {
  return {
    text,
    watches: [watches.setUp, watches.liveBegan, watches.ended, ...reads],
    judge(scene) {
      const facts = factsOfScenes.get(scene) ?? factsOf(scene);
      factsOfScenes.set(scene, facts);
      return facts ? judge(facts) : unknown();
    },
  };
}

export function verdict(met: boolean, otherwise: Message, moments: readonly number[]): Finding {
  return met ? holds(moments) : fails(otherwise, moments);
}
