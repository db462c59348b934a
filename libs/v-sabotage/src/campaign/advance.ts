import { objection, refuse, violation, type Optional } from '@debrief/game';
import { humans } from '../commandos/commandos';
import { roster, troopersOn } from '../commandos/team';
import { say } from '../locales/say';
import { addTokens } from '../reinforcements/reserve';
import { isEndangered } from '../set-up/set-up';
import { whileLive } from '../turn/action-points';
import { objectivesDone } from '../xp/objectives';
import type { Campaign, Report } from './campaign';
import type { Play, Rule } from './play';
import { countsOf, isParallel, numbersInPlay, terrainInPlay, terrainOf, type Terrain } from './terrains';

export type Result = 'won' | 'lost';

export interface EndTerrain extends Optional<{ terrain: number }> {
  readonly result: Result;
}

const THREE_DANGERS = 3;

export function* beginStage(game: Play, stage: number): Rule {
  const { setUp, tokens } = game.state;
  const terrains = setUp.route.filter((each) => each.stage === stage);
  const { operation, place } = terrains[0] ?? {};
  // vs.tokens.set-aside
  if (tokens.aside.length) yield { type: 'TokensReturned', count: tokens.aside.length };
  for (const { number } of terrains) yield { type: 'TerrainBegan', terrain: number };
  // An operation may turn out longer or shorter once begun, so the modifier goes by what was added, not by the plan.
  const plan = tokens.endangered.length ? [] : setUp.plan.filter(({ id }) => id === operation);
  if (
    operation &&
    place === 1 &&
    isEndangered({ ...setUp, plan }, operation) &&
    !tokens.endangered.includes(operation)
  ) {
    yield { type: 'OperationEndangered', operation };
    yield* addTokens(game.state, 'danger', THREE_DANGERS);
  }
}

/** vs.campaign.advance: only a won operation leads to the next. */
export function* moveOn(game: Play, { number: terrain, operation, stage }: Terrain): Rule {
  const next = game.state.setUp.route.find((each) => each.stage === stage + 1);
  if (operation !== null && next?.operation !== operation) yield { type: 'OperationWon', terrain, operation };
  if (next) yield* beginStage(game, next.stage);
  else yield { type: 'CampaignWon', terrain };
}

/** vs.parallel: a stage waits for both its terrains. vs.campaign.advance: a lost terrain ends the campaign. */
export function* finish(game: Play, terrain: Terrain, result: Result, report: Report): Rule {
  yield { type: result === 'won' ? 'TerrainWon' : 'TerrainLost', terrain: terrain.number, ...report };
  const twins = numbersInPlay(game.state);
  if (result === 'won') return yield* twins.length ? [] : moveOn(game, terrain);
  for (const twin of twins) yield { type: 'TerrainAbandoned', terrain: twin };
  yield { type: 'CampaignLost', terrain: terrain.number };
}

/** Ends a terrain with what its log shows. */
export function* finishAsLogged(game: Play, number: number, result: Result): Rule {
  const terrain = terrainOf(game.state, number);
  if (!terrain) return;
  const { commandos, replacements, down: eliminated } = terrain;
  yield* finish(game, terrain, result, { commandos, replacements, eliminated });
}

/**
 * vs.terrain-end, once nobody is left on it. Between parallel terrains commandos come and go, so there an assumed
 * number of objectives ends nothing by itself.
 */
export function isCleared(state: Campaign, terrain: Terrain): boolean {
  if (!state.live || !terrain.someoneLeft || troopersOn(state, terrain.number).length) return false;
  const unsure = isParallel(state.setUp, terrain) && countsOf(state, terrain).objectives.source === 'assumed';
  return objectivesDone(state, terrain) && !unsure;
}

/** Ruling: whoever is still on a terrain that is called won is left behind, and eliminated. */
export function* endTerrain(game: Play, { terrain: named, result }: EndTerrain): Rule {
  const { state } = game;
  yield* whileLive(state);
  const terrain = yield* terrainInPlay(state, named);
  if (result === 'won') {
    const behind = troopersOn(state, terrain.number).map(({ commando }) => commando);
    if (!terrain.someoneLeft || humans(roster(state)).every((commando) => behind.includes(commando))) {
      yield* refuse(violation('vs.terrain-end', say('vs.refusal.nobody-left')));
    }
    if (!objectivesDone(state, terrain)) yield objection('vs.terrain-end', say('vs.refusal.objectives-remain'));
    for (const commando of behind) yield { type: 'CommandoEliminated', terrain: terrain.number, commando };
  }
  yield* finishAsLogged(game, terrain.number, result);
}
