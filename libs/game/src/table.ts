import { auditsOf, type Audit } from './challenges/audit';
import { replaceAudits } from './challenges/progress';
import { emptyTally, tallyEvent, unsettledSpans, type Tally } from './challenges/tally';
import type { Refused } from './decision';

import type { Circumstances, Game, GameTypes } from './game';

/** A campaign at one moment: the fold of the line up to it. A snapshot is this, as JSON. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly tally: Tally;
}

export interface Played<T extends GameTypes = GameTypes> {
  readonly events: readonly T['event'][];
  readonly table: Table<T>;
}

export function emptyTable<T extends GameTypes>(game: Game<T>): Table<T> {
  return { state: game.initial, tally: emptyTally };
}

export function advance<T extends GameTypes>(
  game: Game<T>,
  table: Table<T>,
  events: readonly T['event'][],
  moment: number,
): Table<T> {
  let { state, tally } = table;
  for (const event of events) {
    state = game.evolve(state, event);
    tally = tallyEvent(game, tally, event, state, moment);
  }
  return { state, tally };
}

/** Decides an action, and adds what the squad earns by it, so that a win and its reward are one moment. */
export function play<T extends GameTypes>(
  game: Game<T>,
  before: Table<T>,
  action: T['action'],
  context: Omit<Circumstances<T>, 'claims'>,
  moment: number,
): Played<T> | Refused {
  const decision = game.decide(before.state, action, { ...context, claims: before.tally.claims });
  if ('refusal' in decision) return decision;
  const after = advance(game, before, decision.events, moment);

  const spans = unsettledSpans(before.tally, after.tally);
  const audits = (table: Table<T>): Audit[] => spans.flatMap((span) => auditsOf(game, table, span));
  const progress = spans.length ? replaceAudits(context.progress, audits(before), audits(after)) : context.progress;
  const awarded = game.award(after.state, { ...context, progress });
  return { events: [...decision.events, ...awarded], table: advance(game, after, awarded, moment) };
}
