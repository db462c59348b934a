import { objection, refuse, violation, without } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, humans, type Commando } from '../../model/commandos';
import { kitOf } from '../../model/components';
import type { Item } from '../../model/items';
import type { Campaign, Figure } from '../../model/state';
import { mayBeInReserve } from '../../state/equipment';
import { isCritical, roster } from '../../state/figures';
import { currentTurn } from '../../state/recording';
import { numbersInPlay } from '../../state/terrains';
import { handOut } from '../equipment/reserve';
import { requireOnTerrain, requireTerrainInPlay, type Who } from '../requirements';
import type { Play, Rule } from '../rule';
import { enterTerrain } from '../stealth/alarm';
import { newcomerConflicts } from './roster';

export function* wound({ state }: Play, input: Who): Rule {
  const [figure, { number: terrain }] = yield* requireOnTerrain(state, input);
  if (isCritical(state, figure)) {
    yield* refuse(violation('vs.wounds', say('vs.refusal.already-critical', { name: commandoName(input.commando) })));
  }
  const critical = isCritical(state, { ...figure, wounds: figure.wounds + 1 });
  yield { type: 'Wounded', terrain, commando: input.commando, critical };
}

export function* heal(state: Campaign, terrain: number, patient: Figure, most: number): Rule {
  const count = Math.min(most, patient.wounds);
  const rescued = isCritical(state, patient);
  if (count)
    yield { type: 'Healed', terrain, commando: patient.commando, count, rescued, turn: currentTurn(state) ?? 0 };
}

export function* eliminate({ state }: Play, input: Who): Rule {
  const [, { number: terrain }] = yield* requireOnTerrain(state, input);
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
  const { number: terrain, log } = yield* requireTerrainInPlay(state, named ?? (state.live ? first : null));
  yield* newcomerConflicts(state, [commando]);
  if (humans([...roster(state), commando]).length > humans(state.setUp.commandos).length) {
    yield objection('vs.wounds', say('vs.refusal.no-vacancy'));
  }
  const midway = log !== 'none';
  yield* join(game, midway ? terrain : 0, commando, midway);
  if (state.live && twin === undefined) yield* enterTerrain(game, terrain, commando);
}
