import { invalid, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import { characterName, type Character } from '../../model/characters';
import type { Campaign, Figure } from '../../model/state';
import { figureOf } from '../../state/figures';
import type { Rule } from '../rule';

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
