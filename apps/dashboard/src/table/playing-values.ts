import type { Playing } from '../outbox/use-playing';
import type { ActionValue } from './menus';

/** Lets a game's command take the values that its options carry. */
export function playingValues<Action extends ActionValue>(play: Playing<Action>): Playing<ActionValue> {
  // Only the shape: the server made the value, and judges it.
  const isAction = (value: ActionValue): value is Action => Object.keys(value).length === 1;
  return {
    ...play,
    send: (action, ...rest) => {
      if (isAction(action)) play.send(action, ...rest);
    },
  };
}
