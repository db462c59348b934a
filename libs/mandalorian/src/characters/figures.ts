import { invalid, refuse, violation, type Sourced } from '@debrief/game';
import { sheetOf } from '../box/box';
import type { Campaign, Figure } from '../campaign/campaign';
import type { Rule } from '../campaign/play';
import { say } from '../locales/say';
import { characterName, type Character } from './characters';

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

export function isNovice({ missions }: Campaign): boolean {
  return missions.at(-1)?.choices.difficulty === 'novice';
}

/** ma.difficulty: Novice uses the side with more health. */
export function healthOf(state: Campaign, character: Character): Sourced<number> {
  return sheetOf(state.box, character)[isNovice(state) ? 'noviceHealth' : 'health'];
}

export function healthLeft(state: Campaign, { character, damage }: Figure): number {
  return healthOf(state, character).value - damage;
}

/** ma.out-of-action: nothing affects it any more. */
export function* activeFigure(state: Campaign, character: Character): Rule<Figure> {
  const figure = figureOf(state, character);
  const params = { name: characterName(character) };
  if (!figure) return yield* refuse(invalid(say('ma.refusal.not-in-mission', params)));
  if (figure.condition === 'active') return figure;
  return yield* refuse(
    violation(figure.condition === 'defeated' ? 'ma.defeat' : 'ma.out-of-action', say('ma.refusal.off-board', params)),
  );
}
