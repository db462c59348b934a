import { objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Character } from '../../model/characters';
import type { Campaign } from '../../model/state';
import { enemyRef } from '../../state/enemies';
import { isCarrier } from '../../state/figures';
import { latestMissionSheet, warlordSeat } from '../../state/mission';
import { knownEnemy } from '../enemies/enemies';
import type { Play, Rule } from '../rule';
import { requireFreeToLog } from '../tasks';
import { activeFigure } from './active-figure';

export function* requireChild(state: Campaign): Rule {
  if (state.child.at === 'absent' && latestMissionSheet(state)?.child.source !== 'assumed')
    yield objection('ma.child', say('ma.refusal.no-child'));
}

/** ma.child: it cannot be handed over. */
export function* pickUpChild({ state }: Play, character: Character): Rule {
  yield* requireFreeToLog(state);
  yield* activeFigure(state, character);
  yield* requireChild(state);
  if (isCarrier(state, character)) yield* refuse(violation('ma.child', say('ma.refusal.child-carried')));
  if (state.child.at === 'character' || state.child.at === 'enemy')
    yield objection('ma.child', say('ma.refusal.child-carried'));
  yield { type: 'ChildPickedUp', character };
}

/** ma.child: nor dropped at will, so only an override does this for a character. */
export function* dropChild({ state }: Play): Rule {
  yield* requireFreeToLog(state);
  if (state.child.at === 'absent' || state.child.at === 'board')
    yield* refuse(violation('ma.child', say('ma.refusal.child-not-carried')));
  if (state.child.at === 'character') yield objection('ma.child', say('ma.refusal.child-at-will'));
  yield { type: 'ChildDropped', fled: false };
}

export function* enemyTakesChild({ state }: Play, number: number): Rule {
  yield* requireFreeToLog(state);
  const enemy = yield* knownEnemy(state, number);
  yield* requireChild(state);
  if (state.child.at === 'character' || state.child.at === 'enemy')
    yield objection('ma.child', say('ma.refusal.child-carried'));
  if (enemy.threat.role === 'gideon' && warlordSeat(state) !== null)
    yield objection('ma.warlord.child', say('ma.refusal.gideon-moving'));
  yield { type: 'ChildTaken', ...enemyRef(enemy) };
}
