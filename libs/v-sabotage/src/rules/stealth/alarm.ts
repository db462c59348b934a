import { objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Campaign, Terrain } from '../../model/state';
import type { SightingCause } from '../../model/stealth';
import { figureOf, figuresOn, roster } from '../../state/figures';
import { isCrowded, isParallel, terrainOf, terrainsInPlay } from '../../state/terrains';
import { requireTerrainInPlay } from '../requirements';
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

/** vs.crowding, where nobody's entry is logged. Tells whether it raised the alarm. */
export function* raiseAlarmIfCrowded(state: Campaign, terrain: Terrain): Rule<boolean> {
  const crowded =
    !terrain.alarmEverRaised && !isParallel(state.setUp, terrain) && isCrowded(state, terrain, roster(state));
  if (crowded) yield { type: 'AlarmRaised', terrain: terrain.number, cause: 'crowding' };
  return crowded;
}

function* requireAlarmToTurnOff({ alarm, alarmTurnedOff }: Terrain, visible: Commando | null = null): Rule {
  if (!alarm) yield* refuse(violation('vs.alarm', say('vs.refusal.alarm-is-off')));
  if (visible) yield objection('vs.alarm', say('vs.refusal.alarm-visible', { name: commandoName(visible) }));
  if (alarmTurnedOff) yield objection('vs.alarm', say('vs.refusal.alarm-once'));
}

/** Key moments do not follow who hides again, nor who is where: there it is the one alarm that is on. */
export function* turnOffAlarm({ state }: Play, commando: Commando): Rule {
  const [alarmed, other] = terrainsInPlay(state).filter(({ alarm }) => alarm);
  const [figure, terrain] = yield* requireCanAct(state, { commando, terrain: other ? null : alarmed?.number }, 1);
  yield* requireAlarmToTurnOff(terrain, state.live && figure.visible ? commando : null);
  yield* pay(state, figure, 1);
  yield { type: 'AlarmTurnedOff', terrain: terrain.number, cause: 'commando' };
}

export interface ReportAlarm extends Optional<{ terrain: number }> {
  readonly on: boolean;
}

/** In key moments: something other than a sighting raised the alarm, or some commando turned it off. */
export function* reportAlarm({ state }: Play, { terrain: named, on }: ReportAlarm): Rule {
  const terrain = yield* requireTerrainInPlay(state, named);
  if (!state.keyMoments) yield* refuse(violation('vs.turn', say('vs.refusal.not-key-moments')));
  if (on && terrain.alarm) yield* refuse(violation('vs.alarm', say('vs.refusal.alarm-is-on')));
  if (on) return yield { type: 'AlarmRaised', terrain: terrain.number, cause: 'other' };
  yield* requireAlarmToTurnOff(terrain);
  yield { type: 'AlarmTurnedOff', terrain: terrain.number, cause: 'commando' };
}
