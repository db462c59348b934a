import { changedParts, invalid, refuse, WHOLE_CAMPAIGN, without } from '@debrief/game';
import { say } from '../../locales/say';
import type { Commando } from '../../model/commandos';
import { componentParts, kitOf } from '../../model/components';
import type { Campaign } from '../../model/state';
import { isBeforeEnemyPhase } from '../../state/figures';
import { terrainOf, terrainsInPlay } from '../../state/terrains';
import { advanceCampaign, beginStage } from '../campaign/advance';
import { handOut } from '../equipment/reserve';
import { correctAllowance } from '../lone-wolf/picks';
import type { Play, Rule } from '../rule';
import { replan, type NewRoute } from './replan';
import { boxUpdate } from './update';

/** Brings what the squad has entered since into a running game. Moments already played keep their values. */
export function* adoptBox(game: Play): Rule {
  const { state, box } = game;
  if (state.status === 'lost' || state.status === 'abandoned')
    yield* refuse(invalid(say(`vs.refusal.already-${state.status}`)));
  const { changes, obstacles } = boxUpdate(state, box);
  if (obstacles[0] && !changes.length) yield* refuse(invalid(obstacles[0]));

  yield* adoptComponents(game, true);
  const replanned = replan(state, box);
  if (replanned.changed) yield* changeRoute(game, replanned);
}

export function* adoptComponents(game: Play, always = false): Rule {
  const [before, after] = [game.state.components, game.box.components];
  const components = changedParts(before, after, componentParts);
  if (always || Object.keys(components).length) yield { type: 'BoxAdopted', components };

  for (const { commando, items, itemsTold, terrain: where } of game.state.team) {
    if (itemsTold) continue;
    const [had, has] = [kitOf(before, commando).value, kitOf(after, commando).value];
    const by = { terrain: where ?? WHOLE_CAMPAIGN, commando };
    const surplus = without(had, ...has);
    for (const item of without(items, ...without(items, ...surplus)))
      yield { type: 'ItemLost', ...by, item, to: 'reserve', used: false };
    yield* handOut(game, by.terrain, commando, without(has, ...had));
  }
}

function* changeRoute(game: Play, { plan, route, meantFor, kept }: NewRoute): Rule {
  const { state } = game;
  const underWay = terrainsInPlay(state).some(({ number }) => number <= kept);
  const reopened = underWay ? null : state.lastWon;
  yield { type: 'RouteChanged', terrain: reopened ?? WHOLE_CAMPAIGN, plan, route, meantFor, kept };
  yield* correctAllowance(game, state.setUp);

  const [last, next] = [terrainOf(game.state, kept), terrainOf(game.state, kept + 1)];
  if (!last) yield* beginStage(game, 1);
  else if (next?.stage === last.stage)
    yield { type: 'TwinBegan', terrain: next.number, waiting: commandosYetToAct(state) };
  else if (!underWay) yield* advanceCampaign(game, { ...last, number: reopened ?? last.number });
}

/** A live log of a single terrain puts the whole team on it, though some may have been meant for the twin. */
function commandosYetToAct(state: Campaign): Commando[] {
  if (state.live?.turn !== 1 || !isBeforeEnemyPhase(state)) return [];
  return state.team.flatMap(({ commando, spent, done, visible }) => (spent || done || visible ? [] : commando));
}
