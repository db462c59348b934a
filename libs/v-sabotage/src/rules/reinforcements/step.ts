import { isOneOf, objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign, Entrance, Terrain } from '../../model/state';
import { pileOf, piles, tokenName, troops, type Pile, type ReserveToken } from '../../model/tokens';
import { isDigital } from '../../state/draws';
import {
  enemyReserve,
  hasEffectTokens,
  leftInPile,
  revealedTokens,
  troopsInReserve,
  unrevealedTokens,
} from '../../state/enemy-reserve';
import { mayHoldUnloggedDangers } from '../../state/recording';
import { openEntrances, terrainCounts, terrainOf } from '../../state/terrains';
import { draw, requireTableDraw } from '../draws/draw';
import { requirePlaying, requireTerrainInPlay } from '../requirements';
import type { Play, Rule } from '../rule';
import { raiseAlarmIfCrowded } from '../stealth/alarm';

/** They go in face down. Nothing decides which they are until one is drawn, so there is no secret to keep. */
export function* addTokens(state: Campaign, pile: Pile, wanted: number): Rule {
  const count = Math.min(wanted, leftInPile(state, pile));
  if (count) yield { type: 'TokensAdded', pile, count };
}

/** vs.alarm: one for each entrance, two under alarm. */
export function reinforcementsEach({ alarm }: Terrain): number {
  return alarm ? 2 : 1;
}

/** vs.danger.extra-reinforcements: one more, alarm or not. */
export function* callReinforcements(state: Campaign, terrain: Terrain, extra = false): Rule {
  const each = extra ? 1 : reinforcementsEach(terrain);
  const mp40 = state.setUp.modifiers.includes('mp40-reinforcements');
  const entrances = openEntrances(state, terrain);
  yield { type: 'ReinforcementsCalled', terrain: terrain.number, entrances, each, extra, mp40 };
}

/** Help with one reinforcement step, in a game that is not logged live. */
export function* reinforce({ state }: Play, input: Optional<{ terrain: number }>): Rule {
  const terrain = yield* requireTerrainInPlay(state, input.terrain);
  // In key moments a step stays open until the next turn.
  const busy = state.keyMoments ? state.step?.due.length : (state.live ?? state.step);
  if (busy) yield* refuse(violation('vs.turn', say('vs.refusal.reinforcements-come')));
  const crowded = yield* raiseAlarmIfCrowded(state, terrain);
  yield* callReinforcements(state, { ...terrain, alarm: terrain.alarm || crowded });
}

/** Where the number of entrances is only assumed, a token beyond those due came by one more. */
function unknownEntrance(state: Campaign): Entrance | undefined {
  const terrain = terrainOf(state, state.step?.drawn.at(-1)?.terrain ?? 0);
  if (terrain?.status !== 'in-play' || terrain.entrancesTold !== null) return undefined;
  if (terrainCounts(state, terrain).entrances.source !== 'assumed') return undefined;
  return { terrain: terrain.number, entrance: openEntrances(state, terrain) + 1 };
}

/** Key moments call no reinforcement step, so a token may come at any time. */
function* entranceDue(state: Campaign): Rule<Entrance> {
  const [due] = state.step?.due ?? [];
  if (due) return due;
  if (state.keyMoments) return { terrain: (yield* requireTerrainInPlay(state, null)).number, entrance: 1 };
  return unknownEntrance(state) ?? (yield* refuse(violation('vs.tokens.redraw', say('vs.refusal.no-draw-due'))));
}

/** A token drawn at the table. An assumed count never refuses it. */
export function* drawToken({ state }: Play, token: ReserveToken): Rule {
  yield* requirePlaying(state);
  const due = yield* entranceDue(state);
  yield* requireTableDraw(state, 'enemy-reserve');
  const { value: count, source } = state.components.counts[token];
  const noneLeft = say('vs.refusal.none-left', { name: tokenName(token) });
  if (isOneOf(troops, token)) {
    if (source !== 'assumed' && !count) yield* refuse(violation('vs.tokens.redraw', noneLeft));
    // The log does not know which enemies went back to the reserve, so the table may know better.
    if (source !== 'assumed' && !troopsInReserve(state, token)) yield objection('vs.tokens.redraw', noneLeft);
    return yield { type: 'TokenDrawn', ...due, token, faceDown: false };
  }

  const pile = pileOf(token);
  const faceDown = !state.tokens.returned.includes(token);
  if (faceDown && source !== 'assumed' && revealedTokens(state).filter((each) => each === token).length >= count) {
    yield* refuse(violation('vs.tokens.set-aside', noneLeft));
  }
  if (faceDown && !state.tokens.unseen[pile]) {
    const rule = state.tokens.aside.includes(token) ? 'vs.tokens.set-aside' : 'vs.tokens.redraw';
    if (!leftInPile(state, pile)) yield* refuse(violation(rule, noneLeft));
    if (pile === 'luck' || !mayHoldUnloggedDangers(state))
      yield objection(rule, say('vs.refusal.not-in-reserve', { pile, name: tokenName(token) }));
    yield* addTokens(state, pile, 1);
  }
  yield { type: 'TokenDrawn', ...due, token, faceDown };
}

/** Makes or closes the draws that are due; when none are, and no effect waits, ends the step. Tells if it ended. */
export function* advanceStep(game: Play): Rule<boolean> {
  const { due = [], waiting = [] } = game.state.step ?? {};
  if (!due.length && waiting.length) yield* refuse(violation('vs.tokens.timing', say('vs.refusal.effects-wait')));
  if (due.length && isDigital(game.state, 'enemy-reserve')) {
    for (let next = due[0]; next; next = game.state.step?.due[0]) yield* drawDigitally(game, next);
    return false;
  }
  // A token acts on the terrain whose draw is due, so while one can come, parallel terrains are placed one by one.
  const only = due[0]?.terrain;
  if (hasEffectTokens(game.state) && due.some(({ terrain }) => terrain !== only)) {
    yield { type: 'ReinforcementsPlaced', only };
    return false;
  }
  if (due.length) yield { type: 'ReinforcementsPlaced' };
  if (waiting.length) return false;
  yield { type: 'ReinforcementsEnded' };
  return true;
}

function* drawDigitally(game: Play, due: Entrance): Rule {
  const drawn = yield* draw(game, 'enemy-reserve', enemyReserve(game.state));
  if (drawn !== 'danger' && drawn !== 'luck')
    return yield { type: 'TokenDrawn', ...due, token: drawn ?? null, faceDown: false };
  const possible = unrevealedTokens(game.state, drawn);
  const token = yield* draw(game, 'enemy-reserve', possible.length ? possible : piles[drawn].kinds);
  yield { type: 'TokenDrawn', ...due, token: token ?? null, faceDown: true };
}
