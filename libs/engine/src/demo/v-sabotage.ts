import { vSabotage, type BoxEntry, type VSabotage } from '@debrief/v-sabotage';
import { Evening, type DemoPlay } from './demo-play';
import { earlierGames, seen, turns, won, wound } from './v-sabotage-evenings';
import { liveSteps } from './v-sabotage-live';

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

/** Six turns, in which only the Sapper is seen and wounded. */
const keyMoments = turns([], [], [seen('sapper')], [wound('sapper')], [], []);

const withTheDog = { Ben: 'sapper', Chloé: 'medic', Dev: 'gander' };

const campaigns: DemoPlay<VSabotage>['campaigns'] = [
  ...earlierGames,
  {
    setUp: { setUp: { operations: ['greatsword'], commandos: ['sapper', 'medic', 'gander'], expansion: 'none' } },
    steps: [
      ...keyMoments,
      won([], { complete: true }),
      new Evening(1, '05-23', 65, withTheDog),
      won(['no-first-aid', 'no-panzerfaust']),
      new Evening(2, '05-30', 55, withTheDog),
    ],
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
