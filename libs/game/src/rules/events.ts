import type { ClaimEvent } from './claims';

/** What events are sorted into, in either game. */
export const momentKinds = [
  'set-up',
  'turn',
  'move',
  'attack',
  'wound',
  'healing',
  'elimination',
  'stealth',
  'enemy',
  'enemy-down',
  'equipment',
  'card',
  'draw',
  'objective',
  'result',
  'claim',
  'medal',
  'override',
  'amendment',
] as const;
export type MomentKind = (typeof momentKinds)[number];

/** At run time it is only the kind. `fields` is never set: it carries the event's fields for the compiler. */
type EventDeclaration<Fields> = (MomentKind & { readonly fields?: Fields }) | null;

/** Declares an event's fields, and the kind under which the history finds it. Book-keeping has no kind. */
export function event<Fields = object>(kind: MomentKind | null = null): EventDeclaration<Fields> {
  return kind;
}

/** The fields of each event that was declared with `event`. */
export type FieldsOf<Declarations> = {
  [Type in keyof Declarations]: Declarations[Type] extends EventDeclaration<infer Fields> ? Fields : never;
};

/** Turns a game's events, declared as fields by name, into a union that `type` tells apart. */
export type EventOf<Events, Type extends keyof Events> = {
  [Each in Type]: { readonly type: Each } & Events[Each];
}[Type];

/** How each of some declared events changes the state. */
export type EvolversOf<State, Declarations, Events = FieldsOf<Declarations>> = {
  readonly [Type in keyof Events]: (state: State, event: Events[Type]) => State;
};

/** Every game has these. `ChallengeState` keeps the claims, so they leave a game's state as it is. */
export const claimEvents = {
  ChallengeClaimed: event<Omit<ClaimEvent, 'type'>>('claim'),
  ClaimWithdrawn: event<Omit<ClaimEvent, 'type'>>('claim'),
};
