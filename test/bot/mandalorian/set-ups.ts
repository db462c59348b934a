import { actionSlots, difficulties, drawSources, missionsIn, modes, previewSetUp } from '@debrief/mandalorian';
import { boxWith } from '../../../libs/mandalorian/src/testing/game';

const threat = (name, classes, health, abilities = [], marks = {}) => ({
  threat: { name, classes, health, abilities, ...marks },
});

/** Made-up tokens, with every class and ability among them. */
export const entries = [
  threat('Brute', ['melee'], 2, ['grapple'], { tier: 'basic' }),
  threat('Lookout', ['blaster'], 1, ['sentry']),
  threat('Slicer', ['sharpshooter'], 2, ['sabotage']),
  threat('Tracker', ['melee', 'blaster'], 4, ['hunter', 'steadfast'], { tier: 'expert' }),
  threat('Gunner', ['blaster'], 3, ['barrage', 'tough']),
  threat('Gideon', ['melee'], 8, ['tough', 'sabotage'], { role: 'gideon' }),
  threat('AT-ST', ['blaster'], 3, ['barrage'], { role: 'at-st' }),
  threat('Mudhorn', ['melee'], 3, [], { role: 'mudhorn' }),
  {
    character: {
      id: 'mandalorian',
      cards: Array.from({ length: 13 }, (_, at) => ({
        strength: 1 + (at % 4),
        tactical: at < 2,
        slot: actionSlots[at % 5],
      })),
    },
  },
  { mission: { id: 'story-3', extraSlots: 1 } },
  { mission: { id: 'advanced-2', required: 'ig-11' } },
  { mission: { id: 'mercenary-c', child: true } },
];

export const box = boxWith(...entries);

const draftOf = (mission, mode, players) => ({
  mission,
  mode,
  players,
  board: mission.startsWith('mercenary') ? 1 : null,
});
const playerCounts = (mission, mode) =>
  [1, 2, 3, 4].filter((players) => !previewSetUp(draftOf(mission, mode, players), undefined, box).refusal);

/** Every legal mission, mode and difficulty. */
export const combinations = missionsIn(box).flatMap((mission) =>
  modes.flatMap((mode) =>
    playerCounts(mission, mode).length ? difficulties.map((difficulty) => ({ mission, mode, difficulty })) : [],
  ),
);

export function someSetUp(dice, { mission, mode, difficulty }) {
  const draft = draftOf(mission, mode, dice.pick(playerCounts(mission, mode)));
  return {
    ...draft,
    difficulty,
    board: draft.board && 1 + dice.below(4),
    bis: mission.startsWith('story') && dice.chance(0.4),
    warlord: mission === 'advanced-4' ? 1 + dice.below(draft.players) : null,
    digital: drawSources.filter(dice.pick([() => false, () => true, () => dice.chance(0.5)])),
  };
}
