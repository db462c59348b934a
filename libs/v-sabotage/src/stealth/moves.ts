import { invalid, objection, refuse, type Optional } from '@debrief/game';
import type { Play, Rule } from '../campaign/play';
import { terrainInPlay } from '../campaign/terrains';
import { commandoName, type Commando } from '../commandos/commandos';
import { inTeam, isDisguised } from '../commandos/team';
import { say } from '../locales/say';
import { mayAct, mayAfford, pay, whileLive } from '../turn/action-points';
import { enter, reveal } from './alarm';
import { callCheck, dogsInPlay } from './checks';
import type { Tile } from './events';

export interface Move extends Optional<{ terrain: number; enemies: number; dog: boolean; inUniform: boolean }> {
  readonly commando: Commando;
  readonly tile: Tile;
}

/** vs.stealth. Where a uniform helps is in the base rules, so players say when it does: the move then gives nothing away. */
export function* move(game: Play, input: Move): Rule {
  const { state } = game;
  const { commando, tile } = input;
  const [enemies, dog, inUniform] = [input.enemies ?? 0, !!input.dog, !!input.inUniform];
  const name = commandoName(commando);
  const cost = tile === 'medium-unseen' && !inUniform ? 2 : 1;
  yield* whileLive(state);
  const trooper = yield* inTeam(state, commando);
  const { number: terrain } = yield* terrainInPlay(state, input.terrain ?? trooper.terrain);
  if (trooper.terrain !== null && trooper.terrain !== terrain)
    yield* refuse(invalid(say('vs.refusal.other-terrain', { name })));
  yield* mayAfford(state, trooper, cost);
  if (dog) yield* dogsInPlay(state);
  if (inUniform && !isDisguised(trooper)) yield objection('vs.stealth', say('vs.refusal.no-uniform', { name }));
  if (cost === 2 && trooper.visible) yield objection('vs.stealth', say('vs.refusal.already-visible', { name }));

  yield* pay(state, trooper, cost);
  yield { type: 'Moved', terrain, commando, tile, inUniform };
  if (trooper.terrain === null) yield* enter(game, terrain, commando);
  if (tile === 'small' && !enemies) {
    if (trooper.visible) yield { type: 'BecameStealthy', terrain, commando };
  } else if (trooper.visible || (!inUniform && (tile === 'medium' || tile === 'large'))) {
    yield* reveal(game, terrain, commando, 'tile');
  } else if (enemies && !inUniform) {
    yield* callCheck(game.state, terrain, commando, enemies, dog);
  }
}

export function* unlockTrapDoor({ state }: Play, commando: Commando): Rule {
  const [trooper, { number: terrain }] = yield* mayAct(state, commando, 1);
  yield* pay(state, trooper, 1);
  yield { type: 'TrapDoorUnlocked', terrain, commando };
}

/** It ends the commando's turn. A later move brings it onto a terrain again. */
export function* leave({ state }: Play, commando: Commando): Rule {
  const [trooper, { number: terrain }] = yield* mayAct(state, commando, 1);
  yield* pay(state, trooper, 1);
  yield { type: 'CommandoLeft', terrain, commando, turn: state.live?.turn ?? 0 };
}
