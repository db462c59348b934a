import { objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { humans } from '../../model/commandos';
import { startsWithDangers } from '../../model/set-up';
import type { Campaign, Terrain, TerrainReport, TerrainResult } from '../../model/state';
import { figuresOn, roster } from '../../state/figures';
import {
  allObjectivesDone,
  isDoneAndEmpty,
  isParallel,
  numbersInPlay,
  terrainCounts,
  terrainOf,
} from '../../state/terrains';
import { addTokens } from '../reinforcements/step';
import { liveTurn, requireTerrainInPlay } from '../requirements';
import type { Play, Rule } from '../rule';

export interface EndTerrain extends Optional<{ terrain: number }> {
  readonly result: TerrainResult;
}

export const THREE_DANGERS = 3;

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
    startsWithDangers({ ...setUp, plan }, operation) &&
    !tokens.endangered.includes(operation)
  ) {
    yield { type: 'OperationEndangered', operation };
    yield* addTokens(game.state, 'danger', THREE_DANGERS);
  }
}

/** vs.campaign.advance: only a won operation leads to the next. */
export function* advanceCampaign(game: Play, { number: terrain, operation, stage }: Terrain): Rule {
  const next = game.state.setUp.route.find((each) => each.stage === stage + 1);
  if (operation !== null && next?.operation !== operation) yield { type: 'OperationWon', terrain, operation };
  if (next) yield* beginStage(game, next.stage);
  else yield { type: 'CampaignWon', terrain };
}

/** vs.parallel: a stage waits for both its terrains. vs.campaign.advance: a lost terrain ends the campaign. */
export function* finishTerrain(game: Play, terrain: Terrain, result: TerrainResult, report: TerrainReport): Rule {
  yield { type: result === 'won' ? 'TerrainWon' : 'TerrainLost', terrain: terrain.number, ...report };
  const twins = numbersInPlay(game.state);
  if (result === 'won') return yield* twins.length ? [] : advanceCampaign(game, terrain);
  for (const twin of twins) yield { type: 'TerrainAbandoned', terrain: twin };
  yield { type: 'CampaignLost', terrain: terrain.number };
}

/** Ends a terrain with what its log shows. */
export function* finishAsLogged(game: Play, number: number, result: TerrainResult): Rule {
  const terrain = terrainOf(game.state, number);
  if (!terrain) return;
  const { commandos, replacements, down: eliminated } = terrain;
  yield* finishTerrain(game, terrain, result, { commandos, replacements, eliminated });
}

/**
 * vs.terrain-end, once nobody is left on it. Between parallel terrains commandos come and go, so there an assumed
 * number of objectives ends nothing by itself.
 */
export function isCleared(state: Campaign, terrain: Terrain): boolean {
  if (!isDoneAndEmpty(state, terrain)) return false;
  return !isParallel(state.setUp, terrain) || terrainCounts(state, terrain).objectives.source !== 'assumed';
}

/** Ruling: whoever is still on a terrain that is called won is left behind, and eliminated. */
export function* endTerrain(game: Play, { terrain: named, result }: EndTerrain): Rule {
  const { state } = game;
  yield* liveTurn(state);
  const terrain = yield* requireTerrainInPlay(state, named);
  if (result === 'won') {
    const behind = figuresOn(state, terrain.number).map(({ commando }) => commando);
    if (!terrain.someoneLeft || humans(roster(state)).every((commando) => behind.includes(commando))) {
      yield* refuse(violation('vs.terrain-end', say('vs.refusal.nobody-left')));
    }
    if (!allObjectivesDone(state, terrain)) yield objection('vs.terrain-end', say('vs.refusal.objectives-remain'));
    for (const commando of behind) yield { type: 'CommandoEliminated', terrain: terrain.number, commando };
  }
  yield* finishAsLogged(game, terrain.number, result);
}
