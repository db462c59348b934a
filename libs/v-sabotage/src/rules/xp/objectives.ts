import { objection, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { Commando } from '../../model/commandos';
import type { Campaign, Terrain } from '../../model/state';
import { allObjectivesDone, terrainCounts } from '../../state/terrains';
import { requireTerrainInPlay } from '../requirements';
import type { Play, Rule } from '../rule';
import { pay, requireCanAct } from '../turn/action-points';
import { xpCandidates } from './gain';

/** With a `commando` it is that one's action, for 1 AP. `stepOnly` is any step of an objective but its last. */
export type Objective = Optional<{ terrain: number; commando: Commando; stepOnly: boolean }>;

export function* objective(game: Play, { terrain: named, commando, stepOnly }: Objective): Rule {
  const { state } = game;
  const [figure, terrain] =
    commando && state.live
      ? yield* requireCanAct(state, { commando }, 1)
      : [null, yield* requireTerrainInPlay(state, named)];
  if (allObjectivesDone(state, terrain) && terrainCounts(state, terrain).objectives.source !== 'assumed') {
    yield objection('vs.xp.trigger', say('vs.refusal.objectives-done'));
  }
  if (figure) yield* pay(state, figure, 1);
  if (stepOnly) return yield { type: 'ObjectiveAdvanced', terrain: terrain.number };
  yield { type: 'ObjectiveCompleted', terrain: terrain.number };
  yield* earnXp(game.state, terrain.number);
}

export function hasCivilians({ id }: Terrain): boolean {
  return id === 'gare' || id === 'ecole';
}

export function* helpCivilians({ state }: Play, { terrain: named }: Optional<{ terrain: number }>): Rule {
  const terrain = yield* requireTerrainInPlay(state, named);
  if (!hasCivilians(terrain)) yield objection('vs.xp.trigger', say('vs.refusal.no-civilians'));
  else if (terrain.civiliansHelped) yield objection('vs.xp.trigger', say('vs.refusal.civilians-helped'));
  yield { type: 'CiviliansHelped', terrain: terrain.number };
  yield* earnXp(state, terrain.number);
}

/** vs.xp.trigger */
function* earnXp(state: Campaign, terrain: number): Rule {
  if (state.setUp.modes.includes('xp') && xpCandidates(state, terrain).length) yield { type: 'XpEarned', terrain };
}
