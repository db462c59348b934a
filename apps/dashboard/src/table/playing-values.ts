import type { Command } from '../graphql/use-command';
import type { ActionValue } from './menus';

/** Lets a game's command take the values that its options carry. */
export function playingValues<Action extends ActionValue>(
  play: Command<unknown, Action>,
): Command<unknown, ActionValue> {
  // Only the shape: the server made the value, and judges it.
  const isAction = (value: ActionValue): value is Action => Object.keys(value).length === 1;
  return {
    ...play,
    send: (action, onDone) => {
      if (isAction(action)) play.send(action, onDone);
    },
  };
}
