import type { Game } from '../definition/game';
import type { Viewer } from '../rules/context';
import type { GameEvent } from '../rules/game-types';

interface SeenEvent {
  readonly event: GameEvent;
  /** The event itself, unless it has a card that the viewer may not see. */
  readonly seen: GameEvent;
}

/** A moment's events as one viewer sees them, given the state before it. No secret event leaves by another way. */
export function eventsSeenBy(game: Game, viewer: Viewer, events: readonly GameEvent[], before: object): SeenEvent[] {
  let state = before;
  return events.map((event) => {
    const seen = game.secrets && game.isSecret(event) ? game.secrets.seenBy(viewer, event, state) : event;
    state = game.evolve(state, event);
    return { event, seen };
  });
}
