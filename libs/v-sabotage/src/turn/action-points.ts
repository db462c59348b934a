import { objection, refuse, violation } from '@debrief/game';
import type { Campaign, Live, Trooper } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { stillPlaying, type Terrain } from '../campaign/terrains';
import { commandoName, type Commando } from '../commandos/commandos';
import { inTeam, isCritical, onTerrain, pointsLeft, trooperOf } from '../commandos/team';
import { say } from '../locales/say';

export function* whileLive(state: Campaign): Rule<Live> {
  yield* stillPlaying(state);
  return state.live ?? (yield* refuse(violation('vs.turn', say('vs.refusal.not-live'))));
}

/** The commando in the middle of its turn. */
export function activeTrooper(state: Campaign): Trooper | undefined {
  const active = trooperOf(state, state.live?.active ?? null);
  return active?.done ? undefined : active;
}

/** One commando after another. One that has no points left need not say that it is done. */
export function isOwnTurn(state: Campaign, trooper: Trooper): boolean {
  const active = activeTrooper(state);
  const free = !active || active === trooper || pointsLeft(active) === 0;
  return state.live?.phase === 'commandos' && !trooper.done && free;
}

function* outOfTurn(state: Campaign, { phase }: Live, trooper: Trooper): Rule {
  const name = commandoName(trooper.commando);
  const active = commandoName(activeTrooper(state)?.commando ?? trooper.commando);
  if (phase !== 'commandos')
    yield objection('vs.turn', say('vs.refusal.out-of-phase', { phase: say(`vs.phase.${phase}`) }));
  else if (trooper.done) yield objection('vs.action-points', say('vs.refusal.turn-over', { name }));
  else yield objection('vs.action-points', say('vs.refusal.out-of-turn', { name, active }));
}

/** vs.action-points: what stands in the way of an action. Out of its own turn a commando has only its extra actions. */
export function* mayAfford(state: Campaign, trooper: Trooper, cost: number): Rule {
  const live = yield* whileLive(state);
  const name = commandoName(trooper.commando);
  const ownTurn = isOwnTurn(state, trooper);
  const left = (ownTurn ? pointsLeft(trooper) : 0) + trooper.extra;
  if (isCritical(state, trooper)) yield objection('vs.wounds', say('vs.refusal.critical', { name }));
  if (!ownTurn && !trooper.extra) yield* outOfTurn(state, live, trooper);
  else if (state.step?.due.length) yield objection('vs.tokens.timing', say('vs.refusal.place-first'));
  else if (cost > left) yield objection('vs.action-points', say('vs.refusal.points', { name, cost, left }));
}

export function* mayAct(state: Campaign, commando: Commando, cost: number): Rule<[Trooper, Terrain]> {
  yield* whileLive(state);
  const [trooper, terrain] = yield* onTerrain(state, { commando });
  yield* mayAfford(state, trooper, cost);
  return [trooper, terrain];
}

/** An overridden action takes what points there are. */
export function* pay(state: Campaign, trooper: Trooper, cost: number): Rule {
  const ownTurn = isOwnTurn(state, trooper);
  const points = Math.min(cost, ownTurn ? pointsLeft(trooper) : 0);
  yield {
    type: 'PointsSpent',
    commando: trooper.commando,
    points,
    extra: Math.min(cost - points, trooper.extra),
    ownTurn,
  };
}

export function* endTurn({ state }: Play, commando: Commando): Rule {
  const live = yield* whileLive(state);
  const trooper = yield* inTeam(state, commando);
  if (!isOwnTurn(state, trooper)) yield* outOfTurn(state, live, trooper);
  yield* pay(state, trooper, 0);
  yield { type: 'TurnEnded', commando };
}

export function* bank({ state }: Play, commando: Commando): Rule {
  const [trooper, { number: terrain }] = yield* mayAct(state, commando, 1);
  yield* pay(state, trooper, 1);
  yield { type: 'BonusGained', terrain, commando, banked: true };
}

export function* spendBonus({ state }: Play, commando: Commando): Rule {
  yield* whileLive(state);
  const [trooper, { number: terrain }] = yield* onTerrain(state, { commando });
  const name = commandoName(commando);
  if (!trooper.bonus) yield* refuse(violation('vs.action-points', say('vs.refusal.no-bonus', { name })));
  if (isCritical(state, trooper)) yield objection('vs.wounds', say('vs.refusal.critical', { name }));
  if (state.step) yield objection('vs.tokens.timing', say('vs.refusal.bonus-waits'));
  if (state.setUp.modifiers.includes('no-bonus-ap'))
    yield objection('vs.challenge.no-bonus-ap', say('vs.refusal.bonus-forsworn'));
  yield { type: 'BonusSpent', terrain, commando };
}
