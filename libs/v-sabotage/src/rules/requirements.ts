import { invalid, notFound, objection, refuse, violation, type Refused } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName, type Commando } from '../model/commandos';
import type { Expansion } from '../model/expansions';
import type { Campaign, Figure, Terrain, Turn } from '../model/state';
import { figureOf } from '../state/figures';
import { terrainName, terrainOf, terrainsInPlay } from '../state/terrains';
import type { Rule } from './rule';

export function* requirePlaying({ status }: Campaign): Rule {
  if (status !== 'playing') yield* refuse(violation('vs.campaign.advance', say(`vs.refusal.already-${status}`)));
}

export function* liveTurn(state: Campaign): Rule<Turn> {
  yield* requirePlaying(state);
  return state.live ?? (yield* refuse(violation('vs.turn', say('vs.refusal.not-live'))));
}

/** Key moments take a commando's action too, without counting its action points. */
export function* requireActionsLogged(state: Campaign): Rule {
  if (!state.keyMoments) yield* liveTurn(state);
}

/** The terrain with this number, or without one the only terrain in play. */
export function* requireTerrainInPlay(state: Campaign, number: number | null | undefined): Rule<Terrain> {
  const terrain = number == null ? undefined : terrainOf(state, number);
  if (number != null && !terrain) return yield* refuse(notFound(say('vs.refusal.no-such-terrain', { number })));
  yield* requirePlaying(state);
  if (terrain?.status === 'in-play') return terrain;
  const [first, twin] = terrainsInPlay(state);
  if (!terrain) return first && !twin ? first : yield* refuse(invalid(say('vs.refusal.which-terrain')));

  const params = { terrain: terrainName(state, terrain.number) };
  if (terrain.status !== 'ahead')
    return yield* refuse(violation('vs.terrain-end', say('vs.refusal.terrain-over', params)));
  const waitsForTwin = terrainOf(state, state.lastWon ?? 0)?.stage === first?.stage;
  return yield* refuse(
    violation(waitsForTwin ? 'vs.parallel' : 'vs.campaign.advance', say('vs.refusal.terrain-ahead', params)),
  );
}

export function* requireBegunTerrain(state: Campaign, number: number): Rule<Terrain> {
  const terrain = terrainOf(state, number);
  if (!terrain) return yield* refuse(notFound(say('vs.refusal.no-such-terrain', { number })));
  if (terrain.status !== 'ahead') return terrain;
  const params = { terrain: terrainName(state, number) };
  return yield* refuse(violation('vs.challenge.when', say('vs.refusal.terrain-ahead', params)));
}

export function* requireInTeam(state: Campaign, commando: Commando): Rule<Figure> {
  const figure = figureOf(state, commando);
  if (figure) return figure;
  const params = { name: commandoName(commando) };
  const fallen = state.fallen.includes(commando);
  return yield* refuse(
    fallen ? violation('vs.wounds', say('vs.refusal.fallen', params)) : invalid(say('vs.refusal.not-in-team', params)),
  );
}

/** Whom something happens to. Players name the terrain only if two are in play and the log cannot tell. */
export interface Who {
  readonly commando: Commando;
  readonly terrain?: number | null;
}

export function* requireOnTerrain(state: Campaign, { commando, terrain }: Who): Rule<[Figure, Terrain]> {
  const figure = yield* requireInTeam(state, commando);
  if (state.live && figure.terrain === null) {
    return yield* refuse(violation('vs.turn', say('vs.refusal.off-board', { name: commandoName(commando) })));
  }
  return [figure, yield* requireTerrainInPlay(state, figure.terrain ?? terrain)];
}

/** vs.campaign.expansion-setup */
export function needsExpansion(box: Expansion | 'either'): Refused {
  return objection('vs.campaign.expansion-setup', say('vs.refusal.not-in-play', { box: say(`vs.box.${box}`) }));
}
