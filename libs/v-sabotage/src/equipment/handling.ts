import { objection, refuse, violation, type Optional } from '@debrief/game';
import type { Campaign, Trooper } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { commandoName, type Commando } from '../commandos/commandos';
import { inTeam } from '../commandos/team';
import { heal } from '../commandos/wounds';
import { say } from '../locales/say';
import { mayAct, pay } from '../turn/action-points';
import { fell, holding, spend } from './combat';
import { itemName, type Gear, type Item } from './items';
import { sourceOf } from './reserve';

export interface Handle {
  readonly commando: Commando;
  readonly item: Item;
}

/** `target` is whom a first aid kit heals, by default its holder. */
export interface Use extends Optional<{ target: Commando; kills: number }> {
  readonly commando: Commando;
  readonly item: Gear;
}

export function* pickUp({ state }: Play, { commando, item }: Handle): Rule {
  const [trooper, { number: terrain }] = yield* mayAct(state, commando, 0);
  const from = yield* sourceOf(state, item, terrain);
  yield* pay(state, trooper, 0);
  yield { type: 'ItemGained', terrain, commando, item, from, pick: false };
}

export function* drop({ state }: Play, { commando, item }: Handle): Rule {
  const [trooper, { number: terrain }] = yield* mayAct(state, commando, 0);
  if (!trooper.items.includes(item)) {
    yield* refuse(
      violation('vs.action-points', say('vs.refusal.not-held', { name: commandoName(commando), item: itemName(item) })),
    );
  }
  yield* pay(state, trooper, 0);
  yield { type: 'ItemLost', terrain, commando, item, to: 'tile', used: false };
}

/** Ruling: using a token uses it up. One that the rules let a commando keep is picked up again, for free. */
export function* use(game: Play, { commando, item, target, kills }: Use): Rule {
  const { state } = game;
  const [trooper, { number: terrain }] = yield* mayAct(state, commando, 1);
  const acquire = yield* holding(state, trooper, terrain, item);
  const patient = item === 'first-aid' ? yield* patientOf(state, trooper, target ?? commando) : null;
  if (item === 'uniform') yield* mayDress(trooper);

  yield* pay(state, trooper, 1);
  yield { type: 'ItemUsed', terrain, commando, item };
  yield* acquire;
  yield spend(terrain, commando, item);
  if (item === 'uniform') yield { type: 'UniformPutOn', terrain, commando };
  if (patient) yield* heal(state, terrain, patient, state.components.counts['first-aid-heals'].value);
  if (item === 'grenade' || item === 'other') yield* fell(game, terrain, kills ?? 0, item);
}

function* patientOf(state: Campaign, healer: Trooper, target: Commando): Rule<Trooper> {
  const patient = yield* inTeam(state, target);
  const name = commandoName(target);
  if (patient.terrain !== healer.terrain) yield* refuse(violation('vs.wounds', say('vs.refusal.not-there', { name })));
  if (!patient.wounds) yield objection('vs.wounds', say('vs.refusal.not-wounded', { name }));
  return patient;
}

function* mayDress({ commando, uniform, visible }: Trooper): Rule {
  const params = { name: commandoName(commando) };
  if (commando === 'gander') yield* refuse(violation('vs.gander', say('vs.refusal.in-uniform', params)));
  if (uniform) yield* refuse(violation('vs.stealth', say('vs.refusal.in-uniform', params)));
  if (visible) yield objection('vs.stealth', say('vs.refusal.already-visible', params));
}
