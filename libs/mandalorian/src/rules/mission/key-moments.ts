import { invalid, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Character } from '../../model/characters';
import type { Campaign, Mission } from '../../model/state';
import { activeFigure } from '../characters/active-figure';
import { defeat } from '../characters/damage';
import type { Play, Rule } from '../rule';
import { requireMotivations } from '../seats/motivations';
import { requireMission } from '../tasks';

/** A live log works these things out from the damage that it is told of. */
function* requireNoLiveLog(state: Campaign): Rule<Mission> {
  const mission = yield* requireMission(state);
  if (state.turn) yield* refuse(violation('ma.turn', say('ma.refusal.log-is-live')));
  if (state.tasks.length) yield* refuse(violation('ma.defeat', say('ma.refusal.pending.show')));
  return mission;
}

/** ma.defeat: its player then shows a Motivation card. Without such cards a defeat simply ends the mission. */
export function* declareDefeat({ state }: Play, character: Character): Rule {
  yield* requireMotivations(yield* requireNoLiveLog(state));
  yield* defeat(state, yield* activeFigure(state, character));
}

export function* defeatAtSt({ state }: Play): Rule {
  const { choices, keyMoments } = yield* requireNoLiveLog(state);
  if (choices.mission !== 'mercenary-a') yield* refuse(violation('ma.mission', say('ma.refusal.no-at-st')));
  const logged = state.formerEnemies.some(({ threat, left }) => threat.role === 'at-st' && left === 'defeated');
  if (logged || keyMoments?.atStDefeated) yield* refuse(invalid(say('ma.refusal.noted-already')));
  yield { type: 'AtStDefeated', mission: state.missions.length };
}

export function* moveMudhorn({ state }: Play, { onBoard }: { readonly onBoard: boolean }): Rule {
  const { choices, keyMoments } = yield* requireNoLiveLog(state);
  if (choices.mission !== 'mercenary-b') yield* refuse(violation('ma.mission', say('ma.refusal.no-mudhorn')));
  if (onBoard === (keyMoments?.mudhornOnBoard ?? true)) yield* refuse(invalid(say('ma.refusal.noted-already')));
  yield { type: 'MudhornMoved', mission: state.missions.length, onBoard };
}
