import {
  mandalorian,
  type Action,
  type Draft,
  type Mandalorian,
  type MissionId,
  type Result,
} from '@debrief/mandalorian';
import type { DemoPlay } from './demo-play';

function played(mission: MissionId, result: Result, choices: Draft = {}): Action {
  return { setUp: { mission, ...choices, outcome: { result } } };
}

const [TROOPER, TRACKER] = [1, 2];

/** Left in the third turn, for whoever opens the demo to carry on. */
const missionInProgress: Action[] = [
  { setUp: { mission: 'story-2', difficulty: 'expert' } },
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
        played('story-2', 'lost'),
        played('story-1', 'won'),
        played('story-2', 'won'),
        played('mercenary-b', 'lost', { board: 2 }),
        played('story-3', 'won', { bis: true }),
        played('story-4', 'won'),
        played('story-1', 'won', { difficulty: 'expert' }),
        ...missionInProgress,
      ],
    },
  ],
};
