import type { Sourced } from '@debrief/game';
import { characterSheet } from '../model/box';
import type { Character } from '../model/characters';
import type { Campaign, Figure } from '../model/state';
import { isNovice } from './mission';

export function figureOf({ figures }: Campaign, character: Character): Figure | undefined {
  return figures.find((figure) => figure.character === character);
}

export function activeFigures({ figures }: Campaign): Figure[] {
  return figures.filter(({ condition }) => condition === 'active');
}

export function withFigure(
  state: Campaign,
  character: Character,
  change: (figure: Figure) => Partial<Figure>,
): Campaign {
  return {
    ...state,
    figures: state.figures.map((each) => (each.character === character ? { ...each, ...change(each) } : each)),
  };
}

/** ma.difficulty: Novice uses the side with more health. */
export function healthOf(state: Campaign, character: Character): Sourced<number> {
  return characterSheet(state.box, character)[isNovice(state) ? 'noviceHealth' : 'health'];
}

export function healthLeft(state: Campaign, { character, damage }: Figure): number {
  return healthOf(state, character).value - damage;
}

export function isCarrier({ child }: Campaign, character: Character): boolean {
  return child.at === 'character' && child.character === character;
}

/** ma.hunter: those with the least health left. Several are a tie, for the current player. */
export function weakestCharacters(state: Campaign): Character[] {
  const least = Math.min(...activeFigures(state).map((figure) => healthLeft(state, figure)));
  return activeFigures(state).flatMap((figure) => (healthLeft(state, figure) === least ? figure.character : []));
}
