import type { Language } from '@debrief/game';
import type { Caller } from '@debrief/squads';
import type { CostCounter } from '../limits/cost-counter';
import { languageOf, type OwnComponents } from './translate';

/** Decides when each step of one execution runs, so that a host can let other work in between. */
export interface Scheduler {
  /** Whether other work is due, so that no step may run at once. */
  mustPause(): boolean;
  /** Runs a step at once if it may, and otherwise gives a promise of its result. */
  run(step: () => unknown): unknown;
  /** Runs a step after all that were given before it. */
  enqueue(step: () => unknown): Promise<unknown>;
}

export interface RequestContext {
  readonly token: string | undefined;
  readonly language: Language;
  /** Without one, an execution never pauses. */
  readonly scheduler?: Scheduler;
  /** Set by the guard, for each root field. */
  caller?: Caller;
  /** Those of the squad that the request is in. */
  own?: OwnComponents;
  /** Set for each execution whose cost is limited. */
  costCounter?: CostCounter;
  /** The result of each command of a mutation, by its key in the reply. */
  commands?: Map<string | number, unknown>;
}

/** The fields are HTTP headers, or a socket's connection parameters. */
export function contextFrom(fields: Readonly<Record<string, unknown>>): RequestContext {
  const authorization = fields.authorization ?? fields.Authorization;
  return {
    token: typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined,
    language: languageOf(fields.language ?? fields['accept-language']),
  };
}
