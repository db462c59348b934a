import type { SetUp } from '../set-up/set-up';
import { terrainsInPlay, type Campaign, type Terrain } from './campaign';
import type { Event } from './events';

export function beginStage({ route }: SetUp, stage: number): Event[] {
  return route.filter((each) => each.stage === stage).map(({ number }) => ({ type: 'TerrainBegan', terrain: number }));
}

/** vs.campaign.advance: only a won operation leads to the next. vs.parallel: a stage waits for both its terrains. */
export function afterWin(state: Campaign, won: Terrain): Event[] {
  if (twinsOf(state, won).length) return [];
  const { number: terrain, operation, stage } = won;
  const next = state.setUp.route.find((each) => each.stage === stage + 1);
  const closing: Event[] =
    operation !== null && next?.operation !== operation ? [{ type: 'OperationWon', terrain, operation }] : [];
  return next ? [...closing, ...beginStage(state.setUp, next.stage)] : [...closing, { type: 'CampaignWon', terrain }];
}

/** vs.campaign.advance: a lost terrain ends the campaign. */
export function afterLoss(state: Campaign, lost: Terrain): Event[] {
  const abandoned = twinsOf(state, lost).map(({ number }): Event => ({ type: 'TerrainAbandoned', terrain: number }));
  return [...abandoned, { type: 'CampaignLost', terrain: lost.number }];
}

function twinsOf(state: Campaign, terrain: Terrain): Terrain[] {
  return terrainsInPlay(state).filter(({ number }) => number !== terrain.number);
}
