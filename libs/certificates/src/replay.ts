import {
  initialFoldedState,
  foldMoment,
  placeholderRandom,
  playAsRecorded,
  isSetUpAction,
  spansOf,
  type Game,
  type GameEvent,
  type FoldedState,
  type PausableWork,
} from '@debrief/game';
import { digest } from '@debrief/timeline';
import type { PublicMoment, Statement } from './certificate';

/** A moment, and the campaign after it, in which the hidden cards are stand-ins. */
export interface Step extends FoldedState {
  readonly moment: PublicMoment;
  /** Those that it was played on. */
  readonly spans: readonly number[];
  /** Why the rules did not confirm it: it may depend on a card that was never shown, or they decide it otherwise. */
  readonly unjudged: 'secret' | 'other-rules' | null;
}

export interface Replayed {
  readonly folded: FoldedState;
  readonly steps: readonly Step[];
}

/** Folds a line, and puts each action to the rules again with the draws that it had. */
export function* replay(game: Game, line: readonly PublicMoment[], boxes: Statement['boxes']): PausableWork<Replayed> {
  const steps: Step[] = [];
  let [folded, hidden] = [initialFoldedState(game), false];
  for (const moment of line) {
    yield;
    const { action, events, edition } = moment;
    hidden = isWithheld(game, moment) || (hidden && !(action && isSetUpAction(action)));
    const before = { ...folded, state: game.secrets?.withShownCards(folded.state, events) ?? folded.state };
    const decided = decideAgain(game, before, moment, boxes[edition] ?? game.box.initial);
    folded = foldMoment(game, before, decided ? { ...moment, events: decided } : moment);
    const latest = game.history.series?.latest(folded.state);
    const named = spansOf(game, folded, events);
    const unjudged = decided ? null : hidden ? 'secret' : 'other-rules';
    // In a series, a moment that names no mission, or one that is not confirmed, acts on the latest.
    const spans = latest && (unjudged || !named.length) ? [...named, latest] : named;
    steps.push({ ...folded, moment, spans, unjudged });
  }
  return { folded, steps };
}

/** Events without an action are what is left of a secret moment, once its squad has moved to another server. */
export function isWithheld(game: Game, { secret, action, events }: PublicMoment): boolean {
  return !!game.secrets && (!!secret || (!action && events.length > 0));
}

/** The moment's events, with stand-ins for the secret ones, if the rules give just those. */
function decideAgain(
  game: Game,
  before: FoldedState,
  moment: PublicMoment,
  box: object,
): readonly GameEvent[] | undefined {
  const recorded = digest(moment.events);
  for (const events of outcomesOf(game, before, moment, box))
    if (digest(events.filter((event) => !game.isSecret(event))) === recorded) return events;
  return undefined;
}

/** What the rules give for a moment. A secret one does not tell its action, so each that it may have been is tried. */
function* outcomesOf(
  game: Game,
  before: FoldedState,
  moment: PublicMoment,
  box: object,
): Generator<readonly GameEvent[]> {
  const after = foldMoment(game, before, moment);
  const secrets = isWithheld(game, moment) ? game.secrets : undefined;
  const actions = secrets?.actionsBehind(before.state, moment.events) ?? (moment.action ? [moment.action] : []);
  const draws = secrets?.openDraws(moment.events) ?? moment.draws;
  for (const action of actions) {
    const played = playAsRecorded(game, [before, after], { ...moment, action, draws }, box);
    if ('events' in played) yield played.events;
  }
  if (secrets) {
    // A squad that arrives in a new home is dealt new hidden cards. On a device, whoever brought it takes every seat.
    for (const holder of [undefined, moment.by]) {
      const returned = secrets.returnCards(before.state, holder);
      const blank = returned.reduce((state, event) => game.evolve(state, event), before.state);
      yield [...returned, ...secrets.dealAgain(blank, before.state, placeholderRandom)];
    }
  } else if (!moment.action) {
    yield game.award(before.state, { box, progress: {}, rewards: game.rewards?.held(after.state) });
  }
}
