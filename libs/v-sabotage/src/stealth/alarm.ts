import { objection, refuse, violation } from '@debrief/game';
import type { Play, Rule } from '../campaign/play';
import { isCrowded, terrainOf } from '../campaign/terrains';
import { commandoName, type Commando } from '../commandos/commandos';
import { trooperOf, troopersOn } from '../commandos/team';
import { say } from '../locales/say';
import { mayAct, pay } from '../turn/action-points';
import type { Giveaway } from './events';

/** vs.alarm: a commando seen raises that terrain's alarm. Ruling: being seen also costs it its uniform. */
export function* reveal({ state }: Play, terrain: number, commando: Commando, cause: Giveaway): Rule {
  const trooper = trooperOf(state, commando);
  // Without a live log, nothing tells when a commando hid again, so each sighting is news.
  if (!trooper?.visible || !state.live) yield { type: 'BecameVisible', terrain, commando, cause };
  if (trooper?.uniform) yield { type: 'UniformLost', terrain, commando };
  if (!terrainOf(state, terrain)?.alarm) yield { type: 'AlarmRaised', terrain, cause: 'seen' };
}

export function* enter(game: Play, number: number, commando: Commando): Rule {
  yield { type: 'CommandoEntered', terrain: number, commando };
  const terrain = terrainOf(game.state, number);
  if (!terrain || terrain.alarm || commando === 'gander') return;
  const present = troopersOn(game.state, number).map((one) => one.commando);
  if (isCrowded(game.state, terrain, present)) yield { type: 'AlarmRaised', terrain: number, cause: 'crowding' };
}

export function* turnOffAlarm({ state }: Play, commando: Commando): Rule {
  const [trooper, terrain] = yield* mayAct(state, commando, 1);
  if (!terrain.alarm) yield* refuse(violation('vs.alarm', say('vs.refusal.alarm-is-off')));
  if (trooper.visible) yield objection('vs.alarm', say('vs.refusal.alarm-visible', { name: commandoName(commando) }));
  if (terrain.alarmTurnedOff) yield objection('vs.alarm', say('vs.refusal.alarm-once'));
  yield* pay(state, trooper, 1);
  yield { type: 'AlarmTurnedOff', terrain: terrain.number, cause: 'commando' };
}
