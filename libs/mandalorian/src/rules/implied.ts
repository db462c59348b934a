import type { Event } from '../model/events';
import type { Campaign, Task } from '../model/state';
import { enemyOf } from '../state/enemies';
import { activeFigures, figureOf, healthLeft } from '../state/figures';
import { isDigital } from '../state/mission';
import { defeat, reactions, takeHit } from './characters/damage';
import { enemyMoves, loseDisruptToken } from './enemies/activation';
import { strike, triesToBlock } from './enemies/damage';
import type { Play, Rule } from './rule';
import { taskDone } from './tasks';
import { beginEvent, nextStep } from './turn/steps';

/** What follows from the last action without anyone having to say so; undefined when it is the players' move. */
export function impliedSteps(game: Play): Rule | readonly Event[] | undefined {
  const { state } = game;
  const [task] = state.tasks;
  if (!state.turn || task?.kind === 'show') return undefined;
  const beaten = activeFigures(state).find((figure) => healthLeft(state, figure) <= 0);
  if (beaten) return defeat(state, beaten);
  // ma.all-down, once the Self-Destruct of the last one standing has dealt its damage.
  if (!activeFigures(state).length && !state.tasks.some(({ kind }) => kind === 'ability'))
    return [{ type: 'MissionEnded', mission: state.missions.length, result: 'all-down' }];
  if (!task) return nextStep(game, state.turn);
  return isMoot(state, task) ? [taskDone] : automaticAnswer(game, task);
}

/** ma.barrage: it stops at once if the enemy is defeated on the way. */
function isMoot(state: Campaign, task: Task): boolean {
  const enemy = 'enemy' in task ? task.enemy : task.kind === 'hit' ? task.attacker : null;
  if (enemy !== null && !enemyOf(state, enemy)) return true;
  return 'character' in task && figureOf(state, task.character)?.condition !== 'active';
}

function automaticAnswer(game: Play, task: Task): Rule | undefined {
  const { state } = game;
  if (task.kind === 'event') return state.unfolding ? undefined : beginEvent(game, { ...task, kind: 'event' });
  if (task.kind === 'hit')
    return Object.values(reactions(state, task)).includes(true) ? undefined : takeHit(state, task, {});

  const enemy = 'enemy' in task ? enemyOf(state, task.enemy) : undefined;
  if (!enemy) return undefined;
  if (task.kind === 'strike')
    return triesToBlock(enemy, task) && !isDigital(state, 'planning') ? undefined : strike(game, enemy, task);
  if (task.kind === 'enemy-attack') return enemy.disrupt ? loseDisruptToken(enemy, 'attack') : undefined;
  if (task.kind === 'enemy-move') return enemy.disrupt ? loseDisruptToken(enemy, 'move') : enemyMoves(state, enemy);
  return undefined;
}
