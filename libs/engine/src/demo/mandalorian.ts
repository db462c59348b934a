import {
  mandalorian,
  type Action,
  type Draft,
  type Mandalorian,
  type MissionId,
  type Result,
} from '@debrief/mandalorian';
import { Evening, type DemoPlay } from './demo-play';

function played(mission: MissionId, result: Result, choices: Draft = {}): Action {
  return { setUp: { mission, ...choices, outcome: { result } } };
}

const [TROOPER, TRACKER] = [1, 2];

/** A live log, up to the middle of its third turn. */
const threeTurns: Action[] = [
  { beginLiveLog: true },
  { playCard: { slot: 'move', strength: 2 } },
  { reveal: 'threat-1' },
  { reveal: 'threat-2' },
  { playCard: { slot: 'plan', strength: 2 } },
  { plan: { keep: 'defend' } },
  { proceed: true },

  { playCard: { slot: 'attack', strength: 3 } },
  { damageEnemy: { enemy: TRACKER } },
  { tellDiscard: { defend: true } },
  { playCard: { slot: 'move', strength: 2 } },
  { proceed: true },
  { activate: { does: 'attack', class: 'blaster' } },
  { declareRange: { characters: ['ig-11'] } },
  { declareRange: { characters: ['mandalorian', 'ig-11'] } },
  { resolveEvent: true },

  { playCard: { slot: 'intel', strength: 1 } },
  { moveEnemy: { enemy: TROOPER, byIntel: true } },
];

const pair = { Ana: 'mandalorian', Ben: 'ig-11' };
const otherPair = { Chloé: 'mandalorian', Ben: 'ig-11' };
const trio = { Ana: 'mandalorian', Chloé: 'cara-dune', Dev: 'greef-karga' };
const two: Draft = { players: 2, characters: ['mandalorian', 'ig-11'] };
const three: Draft = { players: 3, mode: 'sandbox', characters: ['mandalorian', 'cara-dune', 'greef-karga'] };

export const mandalorianDemo: DemoPlay<Mandalorian> = {
  game: mandalorian,
  box: [
    { threat: { name: 'Trooper (example)', classes: ['blaster'], health: 2 } },
    {
      threat: {
        name: 'Tracker (example)',
        classes: ['melee', 'blaster'],
        health: 5,
        abilities: ['hunter', 'tough'],
        tier: 'expert',
      },
    },
  ],
  campaigns: [
    {
      setUp: played('story-1', 'won', { players: 2, difficulty: 'standard' }),
      steps: [
        new Evening(1, '01-03', 70, pair),
        played('story-2', 'lost'),
        new Evening(2, '01-24', 55, pair),
        played('story-1', 'won'),
        new Evening(3, '02-07', 40, pair),
        played('story-2', 'won'),
        new Evening(4, '02-28', 60, pair),
        played('mercenary-b', 'lost', { board: 2 }),
        new Evening(5, '03-21', 45, otherPair),
        played('story-3', 'won', { bis: true }),
        new Evening(6, '04-11', 65, otherPair),
        played('story-4', 'won'),
        new Evening(7, '05-02', 80, pair, 'Four story missions in a row.'),
        played('mercenary-c', 'won', { board: 1, ...three }),
        new Evening(8, '05-16', 60, trio),
        played('mercenary-d', 'won', { board: 3, ...three }),
        new Evening(9, '05-16', 50, trio),
        { setUp: { mission: 'mercenary-a', board: 1, difficulty: 'expert', ...two } },
        ...threeTurns,
        { damageEnemy: { enemy: TROOPER, amount: 2 } },
        { endMission: { result: 'lost' } },
        new Evening(10, '06-06', 35, otherPair),
        played('story-1', 'won', { mode: 'cast' }),
        new Evening(11, '06-20', 50, pair),
        // Left unfinished, for whoever opens the demo to carry on.
        { setUp: { mission: 'story-2' } },
        ...threeTurns,
      ],
    },
  ],
};
