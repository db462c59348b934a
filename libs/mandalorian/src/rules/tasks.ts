import { notFound, refuse, violation } from '@debrief/game';
import { say } from '../locales/say';
import type { Event } from '../model/events';
import type { Campaign, Mission, Task, TaskOf, Turn } from '../model/state';
import { currentMission } from '../state/mission';
import type { Rule } from './rule';

const taskRules: Record<Task['kind'], string> = {
  act: 'ma.actions',
  plan: 'ma.planning',
  crisis: 'ma.slots',
  event: 'ma.slots',
  draw: 'ma.child-deck.draw',
  'enemy-move': 'ma.enemies',
  sabotage: 'ma.enemies',
  gideon: 'ma.warlord.gideon',
  'enemy-attack': 'ma.enemies',
  hit: 'ma.planning',
  strike: 'ma.tough.committed',
  'parting-blow': 'ma.parting-blow',
  show: 'ma.defeat',
  ability: 'ma.ability',
};

/** While one of these is at hand its card or sheet is being read, and anything that it says can be logged. */
const openTasks: readonly Task['kind'][] = ['act', 'crisis', 'event', 'ability'];

export const taskDone: Event = { type: 'TaskDone' };

export function addTasks(...tasks: Task[]): Event {
  return { type: 'TasksAdded', tasks };
}

export function attackAtHand({ tasks: [task] }: Campaign): TaskOf<'act'> | undefined {
  return task?.kind === 'act' && task.slot === 'attack' ? task : undefined;
}

export function* knownMission({ missions }: Campaign, number: number): Rule {
  if (!missions[number - 1]) yield* refuse(notFound(say('ma.refusal.no-such-mission', { number })));
}

export function* requireMission(state: Campaign): Rule<Mission> {
  return currentMission(state) ?? (yield* refuse(violation('ma.mission', say('ma.refusal.no-mission'))));
}

export function* liveTurn(state: Campaign): Rule<Turn> {
  yield* requireMission(state);
  return state.turn ?? (yield* refuse(violation('ma.turn', say('ma.refusal.not-live'))));
}

export function* requireNoTask(state: Campaign): Rule<Turn> {
  const turn = yield* liveTurn(state);
  const [task] = state.tasks;
  return task ? yield* refuse(violation(taskRules[task.kind], say(`ma.refusal.pending.${task.kind}`))) : turn;
}

export function* requireFreeToLog(state: Campaign): Rule<Turn> {
  const [task] = state.tasks;
  return yield* task && openTasks.includes(task.kind) ? liveTurn(state) : requireNoTask(state);
}

export function* pendingTask<Kind extends Task['kind']>(state: Campaign, kind: Kind): Rule<TaskOf<Kind>> {
  const [task] = state.tasks;
  const isWanted = (found?: Task): found is TaskOf<Kind> => found?.kind === kind;
  if (isWanted(task)) return task;
  yield* requireNoTask(state);
  return yield* refuse(violation(taskRules[kind], say('ma.refusal.nothing-pending')));
}
