import { objection, refuse, violation } from '@debrief/game';
import { missionSheetOf, warlordSeat, type Campaign } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { freeToReport } from '../campaign/tasks';
import { knownEnemy, named } from '../enemies/enemies';
import { say } from '../locales/say';
import type { Character } from './characters';
import { activeFigure } from './figures';

export function isCarrier({ child }: Campaign, character: Character): boolean {
  return child.at === 'character' && child.character === character;
}

export function* childInPlay(state: Campaign): Rule {
  if (state.child.at === 'absent' && missionSheetOf(state)?.child.source !== 'assumed')
    yield objection('ma.child', say('ma.refusal.no-child'));
}

/** ma.child: it cannot be handed over. */
export function* pickUpChild({ state }: Play, character: Character): Rule {
  yield* freeToReport(state);
  yield* activeFigure(state, character);
  yield* childInPlay(state);
  if (isCarrier(state, character)) yield* refuse(violation('ma.child', say('ma.refusal.child-carried')));
  if (state.child.at === 'character' || state.child.at === 'enemy')
    yield objection('ma.child', say('ma.refusal.child-carried'));
  yield { type: 'ChildPickedUp', character };
}

/** ma.child: nor dropped at will, so only an override does this for a character. */
export function* dropChild({ state }: Play): Rule {
  yield* freeToReport(state);
  if (state.child.at === 'absent' || state.child.at === 'board')
    yield* refuse(violation('ma.child', say('ma.refusal.child-not-carried')));
  if (state.child.at === 'character') yield objection('ma.child', say('ma.refusal.child-at-will'));
  yield { type: 'ChildDropped', fled: false };
}

export function* enemyTakesChild({ state }: Play, number: number): Rule {
  yield* freeToReport(state);
  const enemy = yield* knownEnemy(state, number);
  yield* childInPlay(state);
  if (state.child.at === 'character' || state.child.at === 'enemy')
    yield objection('ma.child', say('ma.refusal.child-carried'));
  if (enemy.threat.role === 'gideon' && warlordSeat(state) !== null)
    yield objection('ma.warlord.child', say('ma.refusal.gideon-moving'));
  yield { type: 'ChildTaken', ...named(enemy) };
}
