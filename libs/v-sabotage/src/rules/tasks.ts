import { refuse, violation } from '@debrief/game';
import { say } from '../locales/say';
import type { Campaign, Task, TaskOf } from '../model/state';
import type { Rule } from './rule';

const taskRules: Record<Task['kind'], string> = {
  'xp-commando': 'vs.xp.trigger',
  'xp-card': 'vs.xp.draw',
  'stealth-check': 'vs.stealth',
  jam: 'vs.danger.jam',
  flee: 'vs.flee',
};

export function* requireNoTask({ tasks: [task] }: Campaign): Rule {
  if (task) yield* refuse(violation(taskRules[task.kind], say(`vs.refusal.pending.${task.kind}`)));
}

export function* pendingTask<Kind extends Task['kind']>(state: Campaign, kind: Kind): Rule<TaskOf<Kind>> {
  const [task] = state.tasks;
  const isWanted = (found?: Task): found is TaskOf<Kind> => found?.kind === kind;
  if (isWanted(task)) return task;
  yield* requireNoTask(state);
  return yield* refuse(violation(taskRules[kind], say('vs.refusal.nothing-pending')));
}
