import { objection, refuse, violation, without } from '@debrief/game';
import { kitOf } from '../box/components';
import type { Campaign, Trooper } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { numbersInPlay, terrainInPlay } from '../campaign/terrains';
import type { Item } from '../equipment/items';
import { handOut, mayBeInReserve } from '../equipment/reserve';
import { say } from '../locales/say';
import { enter } from '../stealth/alarm';
import { commandoName, humans, type Commando } from './commandos';
import { newcomerConflicts } from './roster';
import { isCritical, onTerrain, roster, type Who } from './team';

export function* wound({ state }: Play, input: Who): Rule {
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

export function* eliminate({ state }: Play, input: Who): Rule {
  const [, { number: terrain }] = yield* onTerrain(state, input);
  yield { type: 'CommandoEliminated', terrain, commando: input.commando };
}

export function* join(game: Play, terrain: number, commando: Commando, midway: boolean): Rule {
  const kit = kitOf(game.state.components, commando).value;
  const items: Item[] = [];
  for (const item of kit) {
    if (mayBeInReserve(game.state, item, items.filter((each) => each === item).length)) items.push(item);
  }
  yield { type: 'CommandoJoined', terrain, commando, midway, items };
  yield* handOut(game, terrain, commando, without(kit, ...items));
}

/** vs.wounds: players report any replacement from the pool. */
export function* replace(game: Play, { commando, terrain: named }: Who): Rule {
  const { state } = game;
  const [first, twin] = numbersInPlay(state);
  const { number: terrain, log } = yield* terrainInPlay(state, named ?? (state.live ? first : null));
  yield* newcomerConflicts(state, [commando]);
  if (humans([...roster(state), commando]).length > humans(state.setUp.commandos).length) {
    yield objection('vs.wounds', say('vs.refusal.no-vacancy'));
  }
  const midway = log !== 'none';
  yield* join(game, midway ? terrain : 0, commando, midway);
  if (state.live && twin === undefined) yield* enter(game, terrain, commando);
}
