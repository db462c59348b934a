import { invalid, objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import { characterName, type Character } from '../../model/characters';
import { isCarrier } from '../../state/figures';
import { isNovice } from '../../state/mission';
import { seatOf } from '../../state/seats';
import type { Play, Rule } from '../rule';
import { requireDecider } from '../seats/seats';
import { addTasks, attackAtHand, pendingTask, requireFreeToLog, taskDone } from '../tasks';
import { activeFigure } from './active-figure';

/** ma.ability: once, until an effect readies it. What it does is logged next. */
export function* useAbility(game: Play, character: Character): Rule {
  const { state } = game;
  yield* requireFreeToLog(state);
  const { abilityUsed } = yield* activeFigure(state, character);
  if (isNovice(state)) yield* refuse(violation('ma.difficulty', say('ma.refusal.novice-ability')));
  if (abilityUsed) yield objection('ma.ability', say('ma.refusal.ability-used', { name: characterName(character) }));
  yield* requireDecider(game, seatOf(state, character), 'ma.ability');

  yield { type: 'AbilityTurned', character, used: true };
  // ma.out-of-action
  const selfDestructs = character === 'ig-11';
  if (selfDestructs) yield { type: 'WentOutOfAction', character };
  if (selfDestructs && isCarrier(state, character)) yield { type: 'ChildDropped', fled: false };
  // During an Attack, only the question tells the ability's damage from the card's.
  if (selfDestructs || attackAtHand(state)) yield addTasks({ kind: 'ability', user: character });
}

/** Nobody else is hit by it. */
export function* resolveAbility({ state }: Play): Rule {
  yield* pendingTask(state, 'ability');
  yield { type: 'ActionWaived' };
  yield taskDone;
}

export function* readyAbility({ state }: Play, character: Character): Rule {
  yield* requireFreeToLog(state);
  const { abilityUsed } = yield* activeFigure(state, character);
  if (!abilityUsed) yield* refuse(invalid(say('ma.refusal.ability-ready', { name: characterName(character) })));
  yield { type: 'AbilityTurned', character, used: false };
}
