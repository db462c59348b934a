import { refuse, violation } from '@debrief/game';
import { say } from '../locales/say';
import type { Campaign, Task } from '../model/state';
import type { Rule } from './rule';

const taskRules: Record<Task['kind'], string> = {
  'xp-commando': 'vs.xp.trigger',
  'xp-card': 'vs.xp.draw',
  'stealth-check': 'vs.stealth',
  jam: 'vs.danger.jam',
  flee: 'vs.flee',
};

/** The refusal of whatever does not answer the task at hand; undefined when there is none. */
export function refusalWhilePending({ tasks: [task] }: Campaign): Rule<never> | undefined {
  return task && refuse(violation(taskRules[task.kind], say(`vs.refusal.pending.${task.kind}`)));
}

export function* pendingTask<Kind extends Task['kind']>(
  state: Campaign,
  kind: Kind,
): Rule<Extract<Task, { kind: Kind }>> {
  const [task] = state.tasks;
  const isWanted = (found?: Task): found is Extract<Task, { kind: Kind }> => found?.kind === kind;
  if (isWanted(task)) return task;
  return yield* refusalWhilePending(state) ?? refuse(violation(taskRules[kind], say('vs.refusal.nothing-pending')));
}
