import { objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import { itemName, type Gear, type Item } from '../../model/items';
import type { Campaign, Figure } from '../../model/state';
import { heal } from '../commandos/wounds';
import { requireInTeam, type Who } from '../requirements';
import type { Play, Rule } from '../rule';
import { pay, requireCanAct } from '../turn/action-points';
import { eliminateEnemies, itemUsedUp, requireItem } from './combat';
import { requireItemSource } from './reserve';

export interface HandleItem {
  readonly commando: Commando;
  readonly item: Item;
}

/** `target` is whom a first aid kit heals, by default its holder. */
export interface UseItem extends Who, Optional<{ target: Commando; kills: number }> {
  readonly item: Gear;
}

export function* pickUp({ state }: Play, { commando, item }: HandleItem): Rule {
  const [figure, { number: terrain }] = yield* requireCanAct(state, { commando }, 0);
  const from = yield* requireItemSource(state, item, terrain);
  yield* pay(state, figure, 0);
  yield { type: 'ItemGained', terrain, commando, item, from, pick: false };
}

export function* drop({ state }: Play, { commando, item }: HandleItem): Rule {
  const [figure, { number: terrain }] = yield* requireCanAct(state, { commando }, 0);
  const params = { name: commandoName(commando), item: itemName(item) };
  if (!figure.items.includes(item)) yield* refuse(violation('vs.action-points', say('vs.refusal.not-held', params)));
  yield* pay(state, figure, 0);
  yield { type: 'ItemLost', terrain, commando, item, to: 'tile', used: false };
}

/** Ruling: using a token uses it up. One that the rules let a commando keep is picked up again, for free. */
export function* use(game: Play, input: UseItem): Rule {
  const { state } = game;
  const { commando, item, target, kills } = input;
  const [figure, { number: terrain }] = yield* requireCanAct(state, input, 1);
  const acquire = yield* requireItem(state, figure, terrain, item);
  const patient = item === 'first-aid' ? yield* patientOf(state, figure, target ?? commando) : null;
  if (item === 'uniform') yield* requireCanWearUniform(state, figure);

  yield* pay(state, figure, 1);
  yield { type: 'ItemUsed', terrain, commando, item };
  yield* acquire;
  yield itemUsedUp(terrain, commando, item);
  if (item === 'uniform') yield { type: 'UniformPutOn', terrain, commando };
  if (patient) yield* heal(state, terrain, patient, state.components.counts['first-aid-heals'].value);
  if (item === 'grenade' || item === 'other') yield* eliminateEnemies(game, terrain, kills ?? 0, item);
}

function* patientOf(state: Campaign, healer: Figure, target: Commando): Rule<Figure> {
  const patient = yield* requireInTeam(state, target);
  const name = commandoName(target);
  if (patient.terrain !== healer.terrain) yield* refuse(violation('vs.wounds', say('vs.refusal.not-there', { name })));
  if (!patient.wounds && !patient.unknown.includes('condition'))
    yield objection('vs.wounds', say('vs.refusal.not-wounded', { name }));
  return patient;
}

function* requireCanWearUniform({ live }: Campaign, { commando, uniform, visible }: Figure): Rule {
  const params = { name: commandoName(commando) };
  if (commando === 'gander') yield* refuse(violation('vs.gander', say('vs.refusal.in-uniform', params)));
  if (uniform) yield* refuse(violation('vs.stealth', say('vs.refusal.in-uniform', params)));
  if (visible && live) yield objection('vs.stealth', say('vs.refusal.already-visible', params));
}
