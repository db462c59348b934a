import type { Action, BoxEntry, Draft } from '@debrief/v-sabotage';
import { liveSteps, type Step } from './live-example';

export interface ExampleCampaign {
  readonly setUp: Draft;
  readonly steps: readonly Step[];
}

function won(claims: readonly string[], report: Partial<Action['debriefTerrain']> = {}): Action {
  return { debriefTerrain: { result: 'won', ...report, claims: claims.map((name) => `vs.challenge.${name}`) } };
}

/** Made-up values, entered as a squad would enter its own. None is the publisher's. */
export const exampleBox: readonly BoxEntry[] = [
  { expansions: ['secret-weapons'] },
  { kit: { commando: 'sniper', items: ['silent-weapon'] } },
  { kit: { commando: 'officer', items: ['noisy-weapon', 'grenade'] } },
  { kit: { commando: 'sapper', items: ['noisy-weapon', 'tnt', 'crowbar'] } },
  { kit: { commando: 'medic', items: ['noisy-weapon', 'first-aid'] } },
  { xpCard: { id: 'yellow-1', name: 'Sprint (example)', colour: 'yellow', note: 'A made-up card: one free move.' } },
  { medal: { rank: 2, cards: [{ name: 'Nerve (example)', colour: 'blue' }] } },
  ...[1, 2, 3].map((place) => ({ layout: { key: `silence/${place}`, objectives: 1, entrances: 3 } })),
];

/** All draws are made at the table, so the example is the same each time. */
export const exampleCampaigns: readonly ExampleCampaign[] = [
  {
    setUp: { terrain: 'route-de-foret', commandos: ['sniper', 'scout'], expansion: 'none' },
    steps: [{ debriefTerrain: { result: 'lost', eliminated: ['sniper', 'scout'], claims: ['vs.challenge.tnt'] } }],
  },
  {
    setUp: { operations: ['greatsword'], commandos: ['sapper', 'medic', 'gander'], expansion: 'none' },
    steps: [won(['unhurt-medic'], { eliminated: [] }), won(['no-first-aid', 'no-panzerfaust'])],
  },
  {
    setUp: {
      operations: ['silence', 'snowflake'],
      modes: ['xp', 'campaign'],
      commandos: ['sniper', 'officer', 'sapper', 'medic'],
    },
    steps: liveSteps,
  },
];
