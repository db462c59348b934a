import { changedParts, invalid, refuse, same, WHOLE_CAMPAIGN, without } from '@debrief/game';
import { beginStage, moveOn } from '../campaign/advance';
import type { Campaign } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { terrainOf } from '../campaign/terrains';
import { handOut } from '../equipment/reserve';
import { say } from '../locales/say';
import { refitWolf } from '../lone-wolf/picks';
import { plan, select } from '../set-up/plan';
import type { PlannedTerrain, SetUp } from '../set-up/set-up';
import type { Box } from './box';
import { kitOf } from './components';

/** Brings what the squad has entered since into a running game. Moments already played keep their values. */
export function* adoptBox(game: Play): Rule {
  const { state, box } = game;
  if (state.status === 'lost') yield* refuse(invalid(say('vs.refusal.already-lost')));
  const replanned = replan(state, box);
  const kept = keptTerrains(state);
  const { meantFor } = kept ? state.setUp : replanned;
  const rerouted = !same(
    [replanned.plan, replanned.route, meantFor],
    [state.setUp.plan, state.setUp.route, state.setUp.meantFor],
  );
  const fits = staysTrue(state, replanned.route, kept);
  if (rerouted && !fits && same(state.components, box.components))
    yield* refuse(invalid(say('vs.refusal.route-played')));

  yield* adoptComponents(game, true);
  if (!rerouted || !fits) return;
  const restarts = !state.terrains.some(({ status, number }) => status === 'in-play' && number <= kept);
  const lastWon = restarts ? terrainOf(state, state.lastWon ?? 0) : undefined;
  yield {
    type: 'RouteChanged',
    terrain: lastWon?.number ?? WHOLE_CAMPAIGN,
    plan: replanned.plan,
    route: replanned.route,
    meantFor,
    kept,
  };
  yield* refitWolf(game, state.setUp);
  if (restarts) yield* lastWon ? moveOn(game, lastWon) : beginStage(game, 1);
}

export function* adoptComponents(game: Play, always = false): Rule {
  const [before, after] = [game.state.components, game.box.components];
  const components = changedParts(before, after, ['counts', 'xpCards', 'kits', 'layouts']);
  if (always || Object.keys(components).length) yield { type: 'BoxAdopted', components };

  for (const { commando, items, terrain: where } of game.state.team) {
    const [had, has] = [kitOf(before, commando).value, kitOf(after, commando).value];
    const by = { terrain: where ?? WHOLE_CAMPAIGN, commando };
    const surplus = without(had, ...has);
    for (const item of without(items, ...without(items, ...surplus)))
      yield { type: 'ItemLost', ...by, item, to: 'reserve', used: false };
    yield* handOut(game, by.terrain, commando, without(has, ...had));
  }
}

function replan({ setUp }: Campaign, box: Box): SetUp {
  const selection = select(setUp, box);
  return 'refusal' in selection ? setUp : plan(selection, box);
}

/** All up to the end of the last stage in which anything was played. */
function keptTerrains(state: Campaign): number {
  const terrains = state.terrains;
  const stage = terrains.findLast(({ log }) => log !== 'none')?.stage;
  return terrains.findLast((terrain) => terrain.stage === stage)?.number ?? 0;
}

/** Whether a new route has the kept terrains in the same places, and adds no twin to them. */
function staysTrue({ setUp }: Campaign, route: readonly PlannedTerrain[], kept: number): boolean {
  const places = (terrains: readonly PlannedTerrain[]): unknown =>
    terrains.slice(0, kept).map(({ operation, place, stage }) => [operation, place, stage]);
  return same(places(setUp.route), places(route)) && (!kept || route[kept]?.stage !== route[kept - 1]?.stage);
}
