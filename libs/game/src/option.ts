import type { Refusal } from './decision';
import type { Message } from './message';

/** A number that players declare with an option. It goes into `field` of the action's input. */
export interface Ask {
  readonly field: string;
  readonly label: Message;
  readonly least: number;
  readonly most: number;
}

/** Something that can be done now, ready to be sent. A screen draws these, and needs no rule to do so. */
export interface ActionOption<Action = object> {
  /** Options of one menu go behind one button. */
  readonly menu: string;
  readonly menuLabel: Message;
  readonly label: Message;
  /** Whose option it is; null for the table's. */
  readonly actor: string | null;
  /** It answers what the game is waiting for. */
  readonly prompted: boolean;
  readonly action: Action;
  readonly ask: Ask | null;
  /** Set when it takes an override. */
  readonly refusal: Refusal | null;
}
