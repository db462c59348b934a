import type { ClaimEvent } from './challenges/claims';

/** Turns a game's events, declared as fields by name, into a union that `type` tells apart. */
export type EventOf<Events, Type extends keyof Events> = {
  [Each in Type]: { readonly type: Each } & Events[Each];
}[Type];

/** How each of some events changes the state. */
export type EvolversOf<State, Events> = {
  readonly [Type in keyof Events]: (state: State, event: Events[Type]) => State;
};

/** Every game has these. The tally keeps claims, so they leave a game's state as it is. */
export type ClaimEvents = Record<ClaimEvent['type'], Omit<ClaimEvent, 'type'>>;
