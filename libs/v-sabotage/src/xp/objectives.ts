import { objection, type Optional } from '@debrief/game';
import type { Campaign } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { countsOf, terrainInPlay, type Terrain } from '../campaign/terrains';
import type { Commando } from '../commandos/commandos';
import { say } from '../locales/say';
import { mayAct, pay } from '../turn/action-points';
import { candidates } from './gain';

/** With a `commando` it is that one's action, for 1 AP. `stepOnly` is any step of an objective but its last. */
export type Objective = Optional<{ terrain: number; commando: Commando; stepOnly: boolean }>;

export function objectivesDone(state: Campaign, terrain: Terrain): boolean {
  return terrain.objectivesDone >= countsOf(state, terrain).objectives.value;
}

export function* objective(game: Play, { terrain: named, commando, stepOnly }: Objective): Rule {
  const { state } = game;
  const [trooper, terrain] =
    commando && state.live ? yield* mayAct(state, commando, 1) : [null, yield* terrainInPlay(state, named)];
  if (objectivesDone(state, terrain) && countsOf(state, terrain).objectives.source !== 'assumed') {
    yield objection('vs.xp.trigger', say('vs.refusal.objectives-done'));
  }
  if (trooper) yield* pay(state, trooper, 1);
  if (stepOnly) return yield { type: 'ObjectiveAdvanced', terrain: terrain.number };
  yield { type: 'ObjectiveCompleted', terrain: terrain.number };
  yield* earnXp(game.state, terrain.number);
}

export function hasCivilians({ id }: Terrain): boolean {
  return id === 'gare' || id === 'ecole';
}

export function* helpCivilians({ state }: Play, { terrain: named }: Optional<{ terrain: number }>): Rule {
  const terrain = yield* terrainInPlay(state, named);
  if (!hasCivilians(terrain)) yield objection('vs.xp.trigger', say('vs.refusal.no-civilians'));
  else if (terrain.civiliansHelped) yield objection('vs.xp.trigger', say('vs.refusal.civilians-helped'));
  yield { type: 'CiviliansHelped', terrain: terrain.number };
  yield* earnXp(state, terrain.number);
}

/** vs.xp.trigger */
function* earnXp(state: Campaign, terrain: number): Rule {
  if (state.setUp.modes.includes('xp') && candidates(state, terrain).length) yield { type: 'XpEarned', terrain };
}
