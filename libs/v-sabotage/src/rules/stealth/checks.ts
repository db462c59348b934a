import { invalid, objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Campaign } from '../../model/state';
import { isDigital } from '../../state/draws';
import { terrainOf } from '../../state/terrains';
import { checkFaces, roll } from '../draws/draw';
import { needsExpansion, requireOnTerrain, type Who } from '../requirements';
import type { Play, Rule } from '../rule';
import { pendingTask } from '../tasks';
import { reveal } from './alarm';

export type Spotted = Who & Optional<{ dog: boolean }>;
export type Meet = Spotted & { readonly enemies: number };
/** The faces rolled at the table, or only whether they gave the commando away. */
export type CheckResult = Optional<{ dice: readonly number[]; seen: boolean; dog: boolean }>;

export function* requireDogs({ setUp }: Campaign): Rule {
  if (setUp.expansion !== 'resistance') yield needsExpansion('resistance');
}

/** vs.stealth: one die per enemy. vs.danger.vigilance: one more for each token played this turn. */
export function* callStealthCheck(
  state: Campaign,
  terrain: number,
  commando: Commando,
  enemies: number,
  dog: boolean,
): Rule {
  const vigilance = terrainOf(state, terrain)?.inForce.filter((token) => token === 'vigilance').length ?? 0;
  yield { type: 'StealthCheckDue', terrain, commando, count: enemies + vigilance, dog };
}

/** Only a stealthy commando can be given away. Gives its terrain. */
function* requireStealthy(state: Campaign, input: Spotted): Rule<number> {
  const [figure, terrain] = yield* requireOnTerrain(state, input);
  if (state.live && figure.visible) {
    yield* refuse(violation('vs.stealth', say('vs.refusal.already-visible', { name: commandoName(input.commando) })));
  }
  if (input.dog) yield* requireDogs(state);
  return terrain.number;
}

/** Enemies come onto a commando's tile. */
export function* meet({ state }: Play, input: Meet): Rule {
  const terrain = yield* requireStealthy(state, input);
  yield* callStealthCheck(state, terrain, input.commando, input.enemies, !!input.dog);
}

/** A card, a Spotted token or a dog gives a commando away. */
export function* spotted(game: Play, input: Spotted): Rule {
  const terrain = yield* requireStealthy(game.state, input);
  yield* reveal(game, terrain, input.commando, input.dog ? 'dog' : 'other');
}

export function* checkStealth(game: Play, input: CheckResult): Rule {
  const task = yield* pendingTask(game.state, 'stealth-check');
  const { terrain, commando } = task;
  const digital = isDigital(game.state, 'blue-dice');
  if (input.dice && input.dice.length !== task.dice) {
    yield objection('vs.stealth', say('vs.refusal.dice-count', { count: task.dice }));
  }
  if (!digital && !input.dice?.length && input.seen == null) yield* refuse(invalid(say('vs.refusal.tell-roll')));
  yield* checkFaces('blue', input.dice ?? []);
  if (input.dog) yield* requireDogs(game.state);

  const dice = digital ? yield* roll(game, 'blue', task.dice) : (input.dice ?? []);
  const failsOn = game.state.components.counts['stealth-fails-on'].value;
  const seen = dice.length ? dice.some((face) => face <= failsOn) : !!input.seen;
  yield { type: 'StealthChecked', terrain, commando, dice, seen };
  if (seen) yield* reveal(game, terrain, commando, (input.dog ?? task.dog) ? 'dog' : 'check');
}
