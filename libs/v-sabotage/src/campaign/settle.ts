import { humans } from '../commandos/commandos';
import { roster, trooperOf } from '../commandos/team';
import { isDigital } from '../draws/draw';
import { checkJam, jammable } from '../reinforcements/effects';
import { checkStealth } from '../stealth/checks';
import { allHavePlayed, beginEnemyPhase } from '../turn/phases';
import { declineXp, eligible, giveXp, keepable } from '../xp/gain';
import { finishAsLogged, isCleared } from './advance';
import type { Task } from './campaign';
import type { Play, Rule } from './play';
import { terrainsInPlay } from './terrains';

/** What follows from the last action without anyone having to say so; undefined when it is the players' move. */
export function implied(game: Play): Rule | undefined {
  const { state } = game;
  const [task] = state.tasks;
  if (task) return answerOf(game, task);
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
function answerOf(game: Play, task: Task): Rule | undefined {
  const { state } = game;
  const digital = isDigital(state, 'blue-dice');
  switch (task.kind) {
    case 'xp-commando': {
      const [only, other] = eligible(state, task.terrain);
      return only && !other ? giveXp(game, task, only.commando) : undefined;
    }
    case 'xp-card':
      return task.untold.length || keepable(state, task).length ? undefined : declineXp(game, task);
    case 'stealth-check':
      return digital ? checkStealth(game, task, {}) : undefined;
    case 'jam': {
      const { length } = jammable(trooperOf(state, task.commando));
      if (!length) return spared(task);
      return digital && length === 1 ? checkJam(game, task, {}) : undefined;
    }
    case 'flee':
      return undefined;
  }
}

/** A corrected kit took the weapon away while its check was due. */
function* spared({ terrain, commando }: Extract<Task, { kind: 'jam' }>): Rule {
  yield { type: 'JamChecked', terrain, commando, dice: [], jammed: false };
}
