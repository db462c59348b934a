import { objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { SightingCause } from '../../model/stealth';
import { figureOf, figuresOn } from '../../state/figures';
import { isCrowded, terrainOf } from '../../state/terrains';
import type { Play, Rule } from '../rule';
import { pay, requireCanAct } from '../turn/action-points';

/** vs.alarm: a commando seen raises that terrain's alarm. Ruling: being seen also costs it its uniform. */
export function* reveal({ state }: Play, terrain: number, commando: Commando, cause: SightingCause): Rule {
  const figure = figureOf(state, commando);
  // Without a live log, nothing tells when a commando hid again, so each sighting is news.
  if (!figure?.visible || !state.live) yield { type: 'BecameVisible', terrain, commando, cause };
  if (figure?.uniform) yield { type: 'UniformLost', terrain, commando };
  if (!terrainOf(state, terrain)?.alarm) yield { type: 'AlarmRaised', terrain, cause: 'seen' };
}

export function* enterTerrain(game: Play, number: number, commando: Commando): Rule {
  yield { type: 'CommandoEntered', terrain: number, commando };
  const terrain = terrainOf(game.state, number);
  if (!terrain || terrain.alarm || commando === 'gander') return;
  const present = figuresOn(game.state, number).map((one) => one.commando);
  if (isCrowded(game.state, terrain, present)) yield { type: 'AlarmRaised', terrain: number, cause: 'crowding' };
}

export function* turnOffAlarm({ state }: Play, commando: Commando): Rule {
  const [figure, terrain] = yield* requireCanAct(state, commando, 1);
  if (!terrain.alarm) yield* refuse(violation('vs.alarm', say('vs.refusal.alarm-is-off')));
  if (figure.visible) yield objection('vs.alarm', say('vs.refusal.alarm-visible', { name: commandoName(commando) }));
  if (terrain.alarmTurnedOff) yield objection('vs.alarm', say('vs.refusal.alarm-once'));
  yield* pay(state, figure, 1);
  yield { type: 'AlarmTurnedOff', terrain: terrain.number, cause: 'commando' };
}
