import type { Viewer } from '../rules/context';
import type { Random, RecordedDraw } from '../rules/draws';
import type { GameEvent, GameTypes } from '../rules/game-types';

/** Stands for every pile. */
export const ALL_PILES = '*';

/** Stands for a card that its member may not see, in a device's copy of the log. */
export const HIDDEN_CARD = '(hidden card)';

/** What an event does to a pile of hidden cards. It holds only what every player knows. */
export interface PileChange {
  readonly pile: string;
  /** Two events with the same `what` leave the pile the same, given the same draws. */
  readonly what: string;
  /** It hands out or shuffles hidden cards. */
  readonly deals: boolean;
}

export interface SecretRules<T extends GameTypes> {
  /** Gets the state before the event. */
  pileChanges(event: T['event'], state: T['state']): readonly PileChange[];
  /** Deals new secrets onto `blank`, a fold without secret events. Of `original` it may read only what all can see. */
  dealAgain(blank: T['state'], original: T['state'], random: Random): readonly T['event'][];
  /** Returns every hidden card to its deck, unseen. With a `holder`, that member then holds every seat. */
  returnCards(state: T['state'], holder?: string): readonly T['event'][];
  /** The secret event itself, or a copy with `HIDDEN_CARD` for what the viewer may not see. Gets the state before it. */
  seenBy(viewer: Viewer, event: T['event'], state: T['state']): GameEvent;

  // A certificate holds no secret, so its replay deals stand-ins for the hidden cards. These get a moment's open events.

  /** Swaps stand-ins so that each card which the events show is where they take it from, if it could have been there. */
  withShownCards(state: T['state'], events: readonly T['event'][]): T['state'];
  /** The actions that a moment with secrets may have been. Gets the state from `withShownCards`. */
  actionsBehind(state: T['state'], events: readonly T['event'][]): readonly T['action'][];
  /** The draws of such a moment that everyone saw. */
  openDraws(events: readonly T['event'][]): readonly RecordedDraw[];
}
