import { objection, refuse, violation } from '@debrief/game';
import { kitOf } from '../box/components';
import type { Campaign, Trooper } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { numbersInPlay, terrainInPlay } from '../campaign/terrains';
import { say } from '../locales/say';
import { enter } from '../stealth/alarm';
import { commandoName, humans } from './commandos';
import { newcomerConflicts } from './roster';
import { isCritical, onTerrain, roster, type Happening } from './team';

export function* wound({ state }: Play, input: Happening): Rule {
  const [trooper, { number: terrain }] = yield* onTerrain(state, input);
  if (isCritical(state, trooper)) {
    yield* refuse(violation('vs.wounds', say('vs.refusal.already-critical', { name: commandoName(input.commando) })));
  }
  const critical = isCritical(state, { ...trooper, wounds: trooper.wounds + 1 });
  yield { type: 'Wounded', terrain, commando: input.commando, critical };
}

export function* heal(state: Campaign, terrain: number, patient: Trooper, most: number): Rule {
  const count = Math.min(most, patient.wounds);
  const rescued = isCritical(state, patient);
  if (count) yield { type: 'Healed', terrain, commando: patient.commando, count, rescued, turn: state.live?.turn ?? 0 };
}

export function* eliminate({ state }: Play, input: Happening): Rule {
  const [, { number: terrain }] = yield* onTerrain(state, input);
  yield { type: 'CommandoEliminated', terrain, commando: input.commando };
}

/** vs.wounds: players report any replacement from the pool. */
export function* replace(game: Play, { commando, terrain: named }: Happening): Rule {
  const { state } = game;
  const [first, twin] = numbersInPlay(state);
  const { number: terrain, log } = yield* terrainInPlay(state, named ?? (state.live ? first : null));
  yield* newcomerConflicts(state, [commando]);
  if (humans([...roster(state), commando]).length > humans(state.setUp.commandos).length) {
    yield objection('vs.wounds', say('vs.refusal.no-vacancy'));
  }
  const items = kitOf(state.components, commando).value;
  const midway = log !== 'none';
  yield { type: 'CommandoJoined', terrain: midway ? terrain : 0, commando, midway, items };
  if (state.live && twin === undefined) yield* enter(game, terrain, commando);
}
