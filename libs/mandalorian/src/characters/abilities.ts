import { invalid, objection, refuse, violation } from '@debrief/game';
import type { Play, Rule } from '../campaign/play';
import { attackAtHand, done, freeToReport, next, pending } from '../campaign/tasks';
import { say } from '../locales/say';
import { deciding, seatOf } from '../seats/seats';
import { characterName, type Character } from './characters';
import { isCarrier } from './child';
import { activeFigure, isNovice } from './figures';

/** ma.ability: once, until an effect readies it. What it does is logged next. */
export function* useAbility(game: Play, character: Character): Rule {
  const { state } = game;
  yield* freeToReport(state);
  const { abilityUsed } = yield* activeFigure(state, character);
  if (isNovice(state)) yield* refuse(violation('ma.difficulty', say('ma.refusal.novice-ability')));
  if (abilityUsed) yield objection('ma.ability', say('ma.refusal.ability-used', { name: characterName(character) }));
  yield* deciding(game, seatOf(state, character), 'ma.ability');

  yield { type: 'AbilityTurned', character, used: true };
  // ma.out-of-action
  const selfDestructs = character === 'ig-11';
  if (selfDestructs) yield { type: 'WentOutOfAction', character };
  if (selfDestructs && isCarrier(state, character)) yield { type: 'ChildDropped', fled: false };
  // During an Attack, only the question tells the ability's damage from the card's.
  if (selfDestructs || attackAtHand(state)) yield next({ kind: 'ability', user: character });
}

/** Nobody else is hit by it. */
export function* resolveAbility({ state }: Play): Rule {
  yield* pending(state, 'ability');
  yield { type: 'ActionWaived' };
  yield done;
}

export function* readyAbility({ state }: Play, character: Character): Rule {
  yield* freeToReport(state);
  const { abilityUsed } = yield* activeFigure(state, character);
  if (!abilityUsed) yield* refuse(invalid(say('ma.refusal.ability-ready', { name: characterName(character) })));
  yield { type: 'AbilityTurned', character, used: false };
}
