import { emptyTable, enter, playAsRecorded, setsUp, type Game, type Table } from '@debrief/game';
import { digest } from '@debrief/timeline';
import type { OpenMoment, Statement } from './certificate';

export interface Replayed {
  readonly table: Table;
  /** How many actions the rules decided just as they were recorded. */
  readonly judged: number;
  /** How many could not be decided, as they come after a secret in their game. */
  readonly secret: number;
  /** The moments that the rules refuse, or decide otherwise. */
  readonly differing: readonly number[];
}

/** Folds a line, and puts each action to the rules again with the draws that it had. */
export function replay(game: Game, line: readonly OpenMoment[], boxes: Statement['boxes']): Replayed {
  const differing: number[] = [];
  let [table, judged, secret, hidden] = [emptyTable(game), 0, 0, false];
  for (const moment of line) {
    const { action, events, number, edition } = moment;
    const before = table;
    table = enter(game, before, moment);
    hidden = !!moment.secret || (hidden && !(action && setsUp(action)));
    if (hidden) secret++;
    if (hidden || !action) continue;
    const played = playAsRecorded(game, [before, table], { ...moment, action }, boxes[edition] ?? game.box.initial);
    if ('events' in played && digest(played.events) === digest(events)) judged++;
    else differing.push(number);
  }
  return { table, judged, secret, differing };
}
