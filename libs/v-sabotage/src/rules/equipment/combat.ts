import { objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Event } from '../../model/events';
import { itemName, type blasts, type EliminationCause, type Item, type Weapon } from '../../model/items';
import type { Campaign, Figure } from '../../model/state';
import { isDigital } from '../../state/draws';
import { equipmentReserve } from '../../state/equipment';
import { currentTurn } from '../../state/recording';
import { draw } from '../draws/draw';
import { needsExpansion, requireTerrainInPlay, type Who } from '../requirements';
import type { Play, Rule } from '../rule';
import { reveal } from '../stealth/alarm';
import { pendingTask } from '../tasks';
import { pay, payOnePoint, requireCanAct } from '../turn/action-points';
import { requireItemSource } from './reserve';

export interface Attack extends Who, Optional<{ kills: number }> {}

/** `nest` tells one MG42 nest of a terrain from another. */
export interface Shoot extends Attack, Optional<{ nest: number }> {
  readonly weapon: Weapon | 'mg42-nest';
}

export interface Blast extends Optional<{ terrain: number }> {
  readonly cause: (typeof blasts)[number];
  readonly kills: number;
}

export interface Flee extends Optional<{ terrain: number }> {
  readonly enemies: number;
}

/** Gives the events by which the commando turns out to have had the item. If the log knows better, that takes an override. */
export function* requireItem(state: Campaign, figure: Figure, terrain: number, item: Item): Rule<Event[]> {
  const { commando, items, unknown } = figure;
  if (items.includes(item)) return [];
  const params = { name: commandoName(commando), item: itemName(item) };
  if (state.live && !unknown.includes('items')) yield objection('vs.action-points', say('vs.refusal.not-held', params));
  const from = yield* requireItemSource(state, item, terrain);
  return [{ type: 'ItemGained', terrain, commando, item, from, pick: false }];
}

export function itemUsedUp(terrain: number, commando: Commando, item: Item): Event {
  const to = item === 'tnt' ? 'armed' : item === 'uniform' ? 'worn' : 'discard';
  return { type: 'ItemLost', terrain, commando, item, to, used: true };
}

/** vs.stealth: every weapon but a silent one gives its firer away. */
export function* shoot(game: Play, input: Shoot): Rule {
  const { commando, weapon, kills, nest } = input;
  const [figure, { number: terrain }] = yield* requireCanAct(game.state, input, 1);
  const acquire = weapon === 'mg42-nest' ? [] : yield* requireItem(game.state, figure, terrain, weapon);
  yield* pay(game.state, figure, 1);
  yield { type: 'Shot', terrain, commando, item: weapon };
  yield* acquire;
  if (weapon === 'panzerfaust') yield itemUsedUp(terrain, commando, weapon);
  yield* eliminateEnemies(game, terrain, kills ?? 0, weapon, weapon === 'mg42-nest' ? (nest ?? 1) : 0);
  if (weapon !== 'silent-weapon') yield* reveal(game, terrain, commando, 'noise');
}

export function* closeCombat(game: Play, input: Attack): Rule {
  const { commando, kills } = input;
  const terrain = yield* payOnePoint(game.state, input);
  yield { type: 'FoughtInCloseCombat', terrain, commando };
  yield* eliminateEnemies(game, terrain, kills ?? 1, 'close-combat');
}

export function* detonate(game: Play, input: Attack): Rule {
  const { commando, kills } = input;
  const [figure, { number: terrain, armedTnt }] = yield* requireCanAct(game.state, input, 0);
  if (!armedTnt && game.state.live) yield* refuse(violation('vs.action-points', say('vs.refusal.nothing-armed')));
  yield* pay(game.state, figure, 0);
  yield { type: 'TntDetonated', terrain, commando };
  yield* eliminateEnemies(game, terrain, kills ?? 0, 'tnt');
}

/** vs.campaign.expansion-setup: gas barrels come with either expansion, and the Goliath with Secret Weapons. */
export function canBlast({ setUp: { expansion } }: Campaign, cause: Blast['cause']): boolean {
  if (cause === 'goliath') return expansion === 'secret-weapons';
  return cause !== 'gas-barrel' || expansion !== 'none';
}

/** Enemies fall to something that is no commando's action, or to TNT where no live log follows the charges. */
export function* blast(game: Play, { terrain: named, cause, kills }: Blast): Rule {
  const { number: terrain } = yield* requireTerrainInPlay(game.state, named);
  if (cause === 'tnt' && game.state.live) yield* refuse(violation('vs.action-points', say('vs.refusal.detonate-it')));
  if (!canBlast(game.state, cause)) yield needsExpansion(cause === 'goliath' ? 'secret-weapons' : 'either');
  yield* eliminateEnemies(game, terrain, kills, cause);
}

/** vs.flee: the enemies on its tile go as if eliminated, and the token is discarded. */
export function* flee(game: Play, { terrain: named, enemies }: Flee): Rule {
  const task = game.state.tasks.length ? yield* pendingTask(game.state, 'flee') : undefined;
  const { number: terrain } = yield* requireTerrainInPlay(game.state, task?.terrain ?? named);
  if (!game.state.equipment.fleeTokens) yield* refuse(violation('vs.flee', say('vs.refusal.no-flee-token')));
  if (!task && isDigital(game.state, 'equipment')) yield objection('vs.flee', say('vs.refusal.no-flee-token'));
  yield* eliminateEnemies(game, terrain, enemies, 'flee');
  yield { type: 'FleeTokenDiscarded', terrain, asked: task !== undefined };
}

/** vs.loot: each leaves one equipment token, unless the no-loot modifier is on. */
export function* eliminateEnemies(game: Play, terrain: number, count: number, cause: EliminationCause, nest = 0): Rule {
  if (!count) return;
  const loot = !game.state.setUp.modifiers.includes('no-loot');
  yield { type: 'EnemiesEliminated', terrain, count, cause, nest, turn: currentTurn(game.state) ?? 0, loot };
  if (!loot || !isDigital(game.state, 'equipment')) return;
  for (let left = count; left > 0; left--) {
    if (!equipmentReserve(game.state).length && game.state.equipment.discard.length)
      yield { type: 'EquipmentShuffled' };
    const item = yield* draw(game, 'equipment', equipmentReserve(game.state));
    if (item) yield { type: 'LootDrawn', terrain, item };
  }
}
