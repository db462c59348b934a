import { humans } from '../model/commandos';
import type { Task, TaskOf } from '../model/state';
import { isDigital } from '../state/draws';
import { figureOf, roster } from '../state/figures';
import { terrainsInPlay } from '../state/terrains';
import { finishAsLogged, isCleared } from './campaign/advance';
import { checkJam, jammableWeapons } from './reinforcements/effects';
import type { Play, Rule } from './rule';
import { checkStealth } from './stealth/checks';
import { allHavePlayed, beginEnemyPhase } from './turn/phases';
import { declineXp, eligibleForXp, giveXp, keepableCards, xpCandidates } from './xp/gain';

/** What follows from the last action without anyone having to say so; undefined when it is the players' move. */
export function impliedSteps(game: Play): Rule | undefined {
  const { state } = game;
  const [task] = state.tasks;
  if (task) return automaticAnswer(game, task);
  const terrains = terrainsInPlay(state);
  // vs.terrain-end: lost when all are eliminated.
  if (terrains.length && !humans(roster(state)).length) {
    const last = terrains.find(({ down }) => down.some((commando) => commando === state.fallen.at(-1))) ?? terrains[0];
    return last && finishAsLogged(game, last.number, 'lost');
  }
  const cleared = terrains.find((terrain) => isCleared(state, terrain));
  if (cleared) return finishAsLogged(game, cleared.number, 'won');
  return allHavePlayed(state) ? beginEnemyPhase(game) : undefined;
}

/** The answer to a task that leaves the players no choice. */
function automaticAnswer(game: Play, task: Task): Rule | undefined {
  const { state } = game;
  const digital = isDigital(state, 'blue-dice');
  switch (task.kind) {
    case 'xp-commando': {
      // Key moments do not follow who has left, so the only commando with room may not be there.
      const [only, other] = (state.keyMoments ? xpCandidates : eligibleForXp)(state, task.terrain);
      return only && !other ? giveXp(game, only.commando) : undefined;
    }
    case 'xp-card':
      return task.untold.length || keepableCards(state, task).length ? undefined : declineXp(game);
    case 'stealth-check':
      return digital ? checkStealth(game, {}) : undefined;
    case 'jam': {
      const { length } = jammableWeapons(figureOf(state, task.commando));
      if (!length) return skipJamCheck(task);
      return digital && length === 1 ? checkJam(game, {}) : undefined;
    }
    case 'flee':
      return undefined;
  }
}

/** A corrected kit took the weapon away while its check was due. */
function* skipJamCheck({ terrain, commando }: TaskOf<'jam'>): Rule {
  yield { type: 'JamChecked', terrain, commando, dice: [], jammed: false };
}
