import type { Challenge, Span } from './challenges/challenge';
import type { Claims } from './challenges/claims';
import type { Progress } from './challenges/progress';
import type { Aim, SuggestionContext, Proposal } from './challenges/suggestions';
import type { Decision } from './decision';
import type { Random } from './draws';
import type { HistoryRules } from './history/moment-index';
import type { SecretRules } from './history/hidden-piles';
import type { RewardRules } from './challenges/rewards';
import type { PlayLogRules } from './play-log';
import type { Catalog, Message } from './message';
import type { Reference } from './reference';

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

/** The shapes that a game works with. All of them survive a trip through JSON. */
export interface GameTypes {
  readonly state: object;
  readonly action: GameAction;
  readonly event: GameEvent;
  readonly view: object;
  readonly box: object;
  readonly boxEntry: object;
  readonly boxEvent: GameEvent;
}

/** What a campaign knows of its squad. */
export interface SquadContext<T extends GameTypes = GameTypes> {
  readonly box: T['box'];
  readonly progress: Progress;
  /** The squad counts only what the log proves. */
  readonly provenOnly?: boolean;
  /** The ranks of the rewards to play with, where they are not those that `progress` earns. */
  readonly rewards?: readonly number[];
  /** The ids of the members who were removed from the squad. */
  readonly removed?: readonly string[];
}

/** All that a decision may depend on besides the state. */
export interface DecisionContext<T extends GameTypes = GameTypes> extends SquadContext<T> {
  readonly claims: Claims;
  readonly random: Random;
  /** Who acts. */
  readonly member: string;
}

export interface Viewer extends Pick<SquadContext, 'removed'> {
  readonly member: string;
}

export interface Description {
  readonly summary: Message;
  readonly details: readonly Message[];
}

/** What the squad's box holds that a campaign has not taken. */
export interface BoxUpdate {
  /** What `adoptBox` would take. */
  readonly changes: readonly Message[];
  /** What it cannot take, and why. */
  readonly obstacles: readonly Message[];
}

interface BoxRules<T extends GameTypes> {
  readonly initial: T['box'];
  decide(box: T['box'], entry: T['boxEntry']): Decision<T['boxEvent']>;
  evolve(box: T['box'], event: T['boxEvent']): T['box'];
}

/** All that a game provides. Every function is pure. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  readonly name: Message;
  /** Stored with every moment. Raise it when a rule changes. */
  readonly rulesVersion: number;
  readonly catalog: Catalog;
  readonly reference: Reference;
  readonly box: BoxRules<T>;
  readonly challenges: readonly Challenge<T>[];
  readonly history: HistoryRules<T>;
  readonly playLog: PlayLogRules<T>;
  /** For a game in which challenges earn something. */
  readonly rewards?: RewardRules<T>;
  /** For a game in which players hide cards from each other. */
  readonly secrets?: SecretRules<T>;
  /** The state before the set-up, which is a campaign's first action. */
  readonly initial: T['state'];

  decide(state: T['state'], action: T['action'], context: DecisionContext<T>): Decision<T['event']>;
  /** For an action that took defaults from the state: the same with its choices named, to be decided again elsewhere. */
  withExplicitChoices?(action: T['action'], events: readonly T['event'][]): T['action'];
  boxUpdate?(state: T['state'], box: T['box']): BoxUpdate;
  /** What the squad's progress brings to the campaign. Asked after every action, with the progress that it made. */
  award(state: T['state'], context: SquadContext<T>): readonly T['event'][];
  /** Set-ups that may serve an aim, the likeliest first. */
  propose(aim: Aim, context: SuggestionContext<T>): Iterable<Proposal<T>>;
  /** Never throws and never judges: stored events are facts. */
  evolve(state: T['state'], event: T['event']): T['state'];

  /** A secret event, and the action behind it, are stored outside the hash chain. */
  isSecret(event: T['event']): boolean;

  /** Lists what the viewer may see. No state leaves the server by another way. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** Puts one moment's events into words, given the state after them. */
  describe(events: readonly T['event'][], state: T['state'], viewer: Viewer): Description;
  title(state: T['state']): Message;

  /** The number of the span that an event belongs to, or `WHOLE_CAMPAIGN`. */
  spanOf(event: T['event']): number;
  /** The events that lay a span out, before anything is played on it. */
  readonly spanOpeningEvents: readonly T['event']['type'][];
  /** The events that can change the audits of spans other than their own. */
  readonly reauditingEvents: readonly T['event']['type'][];
  /** Undefined for a span that has not begun. */
  span(state: T['state'], number: number): Span | undefined;
}

/** The games that a server offers. */
export class Games {
  constructor(readonly all: readonly Game[]) {}

  find(id: GameId): Game | undefined {
    return this.all.find((game) => game.id === id);
  }

  get(id: GameId): Game {
    const game = this.find(id);
    if (!game) throw new Error(`The log holds a game that this version does not know: ${id}`);
    return game;
  }
}
