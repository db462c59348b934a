import { invalid, objection, refuse, violation } from '@debrief/game';
import type { Play, Rule } from '../campaign/play';
import { freeToReport } from '../campaign/tasks';
import { say } from '../locales/say';
import { deciding, seatOf } from '../seats/seats';
import { characterName, type Character } from './characters';
import { isCarrier } from './child';
import { activeFigure, isNovice } from './figures';

/** ma.ability: once, until an effect readies it. What it does is logged next, except for IG-11's Self-Destruct. */
export function* useAbility(game: Play, character: Character): Rule {
  const { state } = game;
  yield* freeToReport(state);
  const { abilityUsed } = yield* activeFigure(state, character);
  if (isNovice(state)) yield* refuse(violation('ma.difficulty', say('ma.refusal.novice-ability')));
  if (abilityUsed) yield objection('ma.ability', say('ma.refusal.ability-used', { name: characterName(character) }));
  yield* deciding(game, seatOf(state, character), 'ma.ability');

  yield { type: 'AbilityTurned', character, used: true };
  if (character !== 'ig-11') return;
  // ma.out-of-action
  yield { type: 'WentOutOfAction', character };
  if (isCarrier(state, character)) yield { type: 'ChildDropped', fled: false };
}

export function* readyAbility({ state }: Play, character: Character): Rule {
  yield* freeToReport(state);
  const { abilityUsed } = yield* activeFigure(state, character);
  if (!abilityUsed) yield* refuse(invalid(say('ma.refusal.ability-ready', { name: characterName(character) })));
  yield { type: 'AbilityTurned', character, used: false };
}
