import {
  fails,
  holds,
  sees,
  unknown,
  WHOLE_CAMPAIGN,
  type Condition as AnyCondition,
  type Finding,
  type Message,
  type Scene,
} from '@debrief/game';
import { terrainOf, type Campaign, type Terrain } from '../../campaign/campaign';
import type { SetUp } from '../../set-up/set-up';
import type { VSabotage } from '../../types';

export type Condition = AnyCondition<VSabotage>;

const setUpSeen = sees<VSabotage>('set-up', ['CampaignSetUp']);
const endSeen = sees<VSabotage>('end', ['TerrainWon', 'TerrainLost', 'TerrainAbandoned']);

/** What the set-up and the results say about one terrain, with the moments that say it. */
export interface Facts {
  readonly state: Campaign;
  readonly setUp: SetUp;
  readonly terrain: Terrain;
  readonly setUpAt: readonly number[];
  /** When this terrain ended, or the given ones. */
  endedAt(terrains?: readonly { readonly number: number }[]): number[];
}

export function condition(text: Message, judge: (facts: Facts) => Finding): Condition {
  return {
    text,
    watches: [setUpSeen, endSeen],
    judge(scene: Scene<VSabotage>) {
      const { state, span } = scene;
      const terrain = terrainOf(state, span);
      if (!terrain) return unknown();
      const endedAt: Facts['endedAt'] = (terrains = [terrain]) =>
        terrains.flatMap(({ number }) => scene.mark(endSeen, number).moments);
      return judge({
        state,
        setUp: state.setUp,
        terrain,
        setUpAt: scene.mark(setUpSeen, WHOLE_CAMPAIGN).moments,
        endedAt,
      });
    },
  };
}

export function verdict(met: boolean, otherwise: Message, moments: readonly number[]): Finding {
  return met ? holds(moments) : fails(otherwise, moments);
}

/** Something that only a live log could show. Without one it rests on the players' word. */
export function onTrust(text: Message): Condition {
  return { text, watches: [], judge: unknown };
}
