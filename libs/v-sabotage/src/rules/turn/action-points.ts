import { objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Campaign, Figure, Terrain, Turn } from '../../model/state';
import { activeFigure, isCritical, isOwnTurn, pointsLeft } from '../../state/figures';
import { liveTurn, requireActionsLogged, requireInTeam, requireOnTerrain, type Who } from '../requirements';
import type { Play, Rule } from '../rule';

function* outOfTurn(state: Campaign, { phase }: Turn, figure: Figure): Rule {
  const name = commandoName(figure.commando);
  const active = commandoName(activeFigure(state)?.commando ?? figure.commando);
  if (phase !== 'commandos')
    yield objection('vs.turn', say('vs.refusal.out-of-phase', { phase: say(`vs.phase.${phase}`) }));
  else if (figure.done) yield objection('vs.action-points', say('vs.refusal.turn-over', { name }));
  else yield objection('vs.action-points', say('vs.refusal.out-of-turn', { name, active }));
}

/** vs.action-points: what stands in the way of an action. Out of its own turn a commando has only its extra actions. */
export function* requirePoints(state: Campaign, figure: Figure, cost: number): Rule {
  const live = yield* liveTurn(state);
  const name = commandoName(figure.commando);
  const ownTurn = isOwnTurn(state, figure);
  const left = (ownTurn ? pointsLeft(figure) : 0) + figure.extra;
  if (isCritical(state, figure)) yield objection('vs.wounds', say('vs.refusal.critical', { name }));
  if (!ownTurn && !figure.extra) yield* outOfTurn(state, live, figure);
  else if (state.step?.due.length) yield objection('vs.tokens.timing', say('vs.refusal.place-first'));
  else if (cost > left) yield objection('vs.action-points', say('vs.refusal.points', { name, cost, left }));
}

export function* requireCanAct(state: Campaign, who: Who, cost: number): Rule<[Figure, Terrain]> {
  yield* requireActionsLogged(state);
  const [figure, terrain] = yield* requireOnTerrain(state, who);
  if (state.live) yield* requirePoints(state, figure, cost);
  return [figure, terrain];
}

/** An overridden action takes what points there are. */
export function* pay(state: Campaign, figure: Figure, cost: number): Rule {
  if (!state.live) return;
  const ownTurn = isOwnTurn(state, figure);
  const points = Math.min(cost, ownTurn ? pointsLeft(figure) : 0);
  const extra = Math.min(cost - points, figure.extra);
  yield { type: 'PointsSpent', commando: figure.commando, points, extra, ownTurn };
}

/** For an action that costs 1 AP and has no other condition. Gives the commando's terrain. */
export function* payOnePoint(state: Campaign, who: Who): Rule<number> {
  const [figure, terrain] = yield* requireCanAct(state, who, 1);
  yield* pay(state, figure, 1);
  return terrain.number;
}

export function* endTurn({ state }: Play, commando: Commando): Rule {
  const live = yield* liveTurn(state);
  const figure = yield* requireInTeam(state, commando);
  if (!isOwnTurn(state, figure)) yield* outOfTurn(state, live, figure);
  yield* pay(state, figure, 0);
  yield { type: 'TurnEnded', commando };
}

export function* bank({ state }: Play, commando: Commando): Rule {
  const terrain = yield* payOnePoint(state, { commando });
  yield { type: 'BonusGained', terrain, commando, banked: true };
}

export function* spendBonus({ state }: Play, commando: Commando): Rule {
  yield* requireActionsLogged(state);
  const [figure, { number: terrain }] = yield* requireOnTerrain(state, { commando });
  const name = commandoName(commando);
  if (!figure.bonus && state.live) yield* refuse(violation('vs.action-points', say('vs.refusal.no-bonus', { name })));
  if (isCritical(state, figure)) yield objection('vs.wounds', say('vs.refusal.critical', { name }));
  if (state.step && state.live) yield objection('vs.tokens.timing', say('vs.refusal.bonus-waits'));
  if (state.setUp.modifiers.includes('no-bonus-ap'))
    yield objection('vs.challenge.no-bonus-ap', say('vs.refusal.bonus-forsworn'));
  yield { type: 'BonusSpent', terrain, commando };
}
