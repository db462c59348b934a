import { invalid, objection, refuse, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Tile } from '../../model/stealth';
import { isDisguised } from '../../state/figures';
import { currentTurn } from '../../state/recording';
import { liveTurn, requireInTeam, requireTerrainInPlay } from '../requirements';
import type { Play, Rule } from '../rule';
import { pay, payOnePoint, requirePoints } from '../turn/action-points';
import { enterTerrain, reveal } from './alarm';
import { callStealthCheck, requireDogs } from './checks';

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
  yield* liveTurn(state);
  const figure = yield* requireInTeam(state, commando);
  const { number: terrain } = yield* requireTerrainInPlay(state, input.terrain ?? figure.terrain);
  if (figure.terrain !== null && figure.terrain !== terrain)
    yield* refuse(invalid(say('vs.refusal.other-terrain', { name })));
  yield* requirePoints(state, figure, cost);
  if (dog) yield* requireDogs(state);
  if (inUniform && !isDisguised(figure)) yield objection('vs.stealth', say('vs.refusal.no-uniform', { name }));
  if (cost === 2 && figure.visible) yield objection('vs.stealth', say('vs.refusal.already-visible', { name }));

  yield* pay(state, figure, cost);
  yield { type: 'Moved', terrain, commando, tile, inUniform };
  if (figure.terrain === null) yield* enterTerrain(game, terrain, commando);
  if (tile === 'small' && !enemies) {
    if (figure.visible) yield { type: 'BecameStealthy', terrain, commando };
  } else if (figure.visible || (!inUniform && (tile === 'medium' || tile === 'large'))) {
    yield* reveal(game, terrain, commando, 'tile');
  } else if (enemies && !inUniform) {
    yield* callStealthCheck(game.state, terrain, commando, enemies, dog);
  }
}

export function* unlockTrapDoor({ state }: Play, commando: Commando): Rule {
  const terrain = yield* payOnePoint(state, { commando });
  yield { type: 'TrapDoorUnlocked', terrain, commando };
}

/** It ends the commando's turn. A later move brings it onto a terrain again. */
export function* leave({ state }: Play, commando: Commando): Rule {
  const terrain = yield* payOnePoint(state, { commando });
  yield { type: 'CommandoLeft', terrain, commando, turn: currentTurn(state) ?? 0 };
}
