import type { Character } from '../model/characters';
import type { characterEvents, Evolvers } from '../model/events';
import type { Campaign, Figure } from '../model/state';
import { withPlanning } from './evolve-turn';
import { figureOf, withFigure } from './figures';

export const characterEvolvers: Evolvers<typeof characterEvents> = {
  CharacterDamaged: (state, { character, count }) =>
    withFigure(state, character, ({ damage }) => ({ damage: damage + count })),
  CharacterHealed: (state, { character, count }) =>
    withFigure(state, character, ({ damage }) => ({ damage: damage - count })),
  DamageBlocked: (state) => state,
  CharacterDefeated: (state, { character }) => offBoard(state, character, 'defeated'),
  WentOutOfAction: (state, { character }) => offBoard(state, character, 'out-of-action'),
  AbilityTurned: (state, { character, used }) => withFigure(state, character, () => ({ abilityUsed: used })),
  PlanningCardsSet: (state, { character, cards }) => withFigure(state, character, () => ({ planning: cards })),
  ChildPickedUp: (state, { character }) => ({ ...state, child: { at: 'character', character } }),
  ChildTaken: (state, { enemy }) => ({ ...state, child: { at: 'enemy', enemy } }),
  ChildDropped: (state) => ({ ...state, child: { at: 'board' } }),
  ChildRemoved: (state) => ({ ...state, child: { at: 'absent' } }),
  BeaconSet: (state, { count }) => ({ ...state, beacon: count }),
};

/** Ruling: its planning cards are discarded. */
function offBoard(state: Campaign, character: Character, condition: Figure['condition']): Campaign {
  const cards = figureOf(state, character)?.planning ?? [];
  const gone = withFigure(state, character, () => ({ condition, planning: [] }));
  return withPlanning(gone, ({ discard }) => ({ discard: [...discard, ...cards] }));
}
