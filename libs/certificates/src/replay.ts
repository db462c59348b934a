import {
  initialFoldedState,
  foldMoment,
  playAsRecorded,
  isSetUpAction,
  type Game,
  type FoldedState,
  type PausableWork,
} from '@debrief/game';
import { digest } from '@debrief/timeline';
import type { PublicMoment, Statement } from './certificate';

interface Replayed {
  readonly folded: FoldedState;
  /** How many actions the rules decided just as they were recorded. */
  readonly judged: number;
  /** How many could not be decided, as they come after a secret in their game. */
  readonly secret: number;
  /** The moments that the rules refuse, or decide otherwise. */
  readonly differing: readonly number[];
}

/** Folds a line, and puts each action to the rules again with the draws that it had. Without one, only rewards come. */
export function* replay(game: Game, line: readonly PublicMoment[], boxes: Statement['boxes']): PausableWork<Replayed> {
  const differing: number[] = [];
  let [folded, judged, secret, hidden] = [initialFoldedState(game), 0, 0, false];
  for (const moment of line) {
    yield;
    const { action, events, number, edition } = moment;
    const before = folded;
    folded = foldMoment(game, before, moment);
    // Events without an action are what is left of a secret moment, once its squad has moved to another server.
    const withheld = !!game.secrets && (!!moment.secret || (!action && events.length > 0));
    hidden = withheld || (hidden && !(action && isSetUpAction(action)));
    if (hidden) {
      secret++;
      continue;
    }
    const box = boxes[edition] ?? game.box.initial;
    const played = action
      ? playAsRecorded(game, [before, folded], { ...moment, action }, box)
      : { events: game.award(before.state, { box, progress: {}, rewards: game.rewards?.held(folded.state) }) };
    if (!('events' in played) || digest(played.events) !== digest(events)) differing.push(number);
    else if (action) judged++;
  }
  return { folded, judged, secret, differing };
}
