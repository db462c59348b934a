/** In lower case with hyphens, as `v-sabotage` is. It is stored, and the API's names are made from it. */
export type GameId = string;

export interface GameEvent {
  readonly type: string;
}

/** Every game's action has these among its fields, of which exactly one is set. */
export interface GameAction {
  readonly setUp?: object;
  readonly adoptBox?: boolean;
  readonly override?: { readonly action: GameAction };
}

/** Likewise for an entry in a game's box. `file` is the text of a box file. */
export interface BoxEntry {
  readonly list?: object;
  readonly file?: string;
}

/** The shapes that a game works with. All of them survive a trip through JSON. */
export interface GameTypes {
  readonly state: object;
  readonly action: GameAction;
  readonly event: GameEvent;
  readonly view: object;
  readonly box: object;
  readonly boxEntry: BoxEntry;
  readonly boxEvent: GameEvent;
}
