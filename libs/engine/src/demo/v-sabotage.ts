import { vSabotage, type Action, type BoxEntry, type VSabotage } from '@debrief/v-sabotage';
import type { DemoPlay } from './demo-play';
import { liveSteps } from './v-sabotage-live';

function won(claims: readonly string[], report: Partial<Action['debriefTerrain']> = {}): Action {
  return { debriefTerrain: { result: 'won', ...report, claims: claims.map((name) => `vs.challenge.${name}`) } };
}

const box: readonly BoxEntry[] = [
  { expansions: ['secret-weapons'] },
  { kit: { commando: 'sniper', items: ['silent-weapon'] } },
  { kit: { commando: 'officer', items: ['noisy-weapon', 'grenade'] } },
  { kit: { commando: 'sapper', items: ['noisy-weapon', 'tnt', 'crowbar'] } },
  { kit: { commando: 'medic', items: ['noisy-weapon', 'first-aid'] } },
  { xpCard: { id: 'yellow-1', name: 'Sprint (example)', colour: 'yellow', note: 'A made-up card: one free move.' } },
  { medal: { rank: 2, cards: [{ name: 'Nerve (example)', colour: 'blue' }] } },
  ...[1, 2, 3].map((place) => ({ layout: { key: `silence/${place}`, objectives: 1, entrances: 3 } })),
];

const nextTurns = (count: number): Action[] => Array.from({ length: count }, () => ({ nextTurn: true }));

/** Six turns, in which only the Sapper is seen and wounded. */
const keyMoments: readonly Action[] = [
  { beginKeyMoments: true },
  ...nextTurns(2),
  { spotted: { commando: 'sapper' } },
  ...nextTurns(1),
  { wound: { commando: 'sapper' } },
  ...nextTurns(2),
];

const campaigns: DemoPlay<VSabotage>['campaigns'] = [
  {
    setUp: { setUp: { terrain: 'route-de-foret', commandos: ['sniper', 'scout'], expansion: 'none' } },
    steps: [{ debriefTerrain: { result: 'lost', eliminated: ['sniper', 'scout'], claims: ['vs.challenge.tnt'] } }],
  },
  {
    setUp: { setUp: { operations: ['greatsword'], commandos: ['sapper', 'medic', 'gander'], expansion: 'none' } },
    steps: [...keyMoments, won([], { complete: true }), won(['no-first-aid', 'no-panzerfaust'])],
  },
  {
    setUp: { setUp: { operations: ['greatsword'], modes: ['xp'], commandos: ['sapper', 'scout'], expansion: 'none' } },
    // Left in turn 4, for whoever opens the demo to carry on.
    steps: keyMoments.slice(0, -2),
  },
  {
    setUp: {
      setUp: {
        operations: ['silence', 'snowflake'],
        modes: ['xp', 'campaign'],
        commandos: ['sniper', 'officer', 'sapper', 'medic'],
      },
    },
    steps: liveSteps,
  },
];

export const vSabotageDemo: DemoPlay<VSabotage> = { game: vSabotage, box, campaigns };
