import type { Message } from '../message';

/** A number that players declare with an option. It goes into `field` of the action's input. */
export interface NumberPrompt {
  readonly field: string;
  readonly label: Message;
  readonly least: number;
  readonly most: number;
}

/** Options of one menu go behind one button. */
export interface Menu {
  readonly menu: string;
  readonly menuLabel: Message;
  /** The seat whose secret it gives away to whoever sees it. */
  readonly secret?: number;
}

/** An option that the rules have not judged yet. */
export interface Offer<Action> extends Menu {
  readonly label: Message;
  readonly action: Action;
  readonly ask: NumberPrompt | null;
  /** The id of the challenge that is the only reason to log it. */
  readonly serves?: string;
}

/** Takes one of the game's named menus, or one made for the occasion. Without a label, an offer is alone in its menu. */
type Offering<Action, Name> = (
  menu: Name | Menu,
  action: Action,
  label?: Message,
  ask?: NumberPrompt | null,
) => Offer<Action>;

/** Makes a game's `offer`. */
export function createOffer<Action, Name extends string>(labelOf: (menu: Name) => Message): Offering<Action, Name> {
  return (named, action, label, ask = null) => {
    const { menu, menuLabel, secret }: Menu =
      typeof named === 'string' ? { menu: named, menuLabel: labelOf(named) } : named;
    return { menu, menuLabel, label: label ?? menuLabel, action, ask, secret };
  };
}
