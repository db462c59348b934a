import type { BoxRules } from '../box/box-rules';
import type { Catalog, Message } from '../message';
import type { DecisionContext, SquadContext, Viewer } from '../rules/context';
import type { Decision } from '../rules/decision';
import type { GameId, GameTypes } from '../rules/game-types';
import type { Challenge, Span } from './challenge';
import type { HistoryRules } from './history';
import type { PlayLogRules } from './play-log';
import type { Aim, Proposal, SuggestionContext } from './proposal';
import type { Reference } from './reference';
import type { RewardRules } from './rewards';
import type { SecretRules } from './secrets';
import type { TurningPointRules } from './turning-points';
import type { StatisticsRules } from './statistics';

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

/** All that a game provides. Every function is pure. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  readonly name: Message;
  /** Stored with every moment. Raise it when a rule changes. */
  readonly rulesVersion: number;
  readonly catalog: Catalog;
  readonly reference: Reference;
  readonly box: BoxRules<T>;
  /** For a game with a sealed envelope: the ids of the rules, challenges and choices that would give it away. */
  readonly spoilers?: readonly string[];
  readonly challenges: readonly Challenge<T>[];
  readonly history: HistoryRules<T>;
  readonly turningPoints: TurningPointRules<T>;
  readonly statistics: StatisticsRules<T>;
  readonly playLog: PlayLogRules<T>;
  /** For a game in which challenges earn something. */
  readonly rewards?: RewardRules<T>;
  /** For a game in which players hide cards from each other. */
  readonly secrets?: SecretRules<T>;
  /** The state before the set-up, which is a campaign's first action. */
  readonly initial: T['state'];

  decide(state: T['state'], action: T['action'], context: DecisionContext<T>): Decision<T['event']>;
  /** Writes out the choices that an action took from the state by default, so that an amendment can replay it. */
  withExplicitChoices?(action: T['action'], events: readonly T['event'][]): T['action'];
  boxUpdate?(state: T['state'], box: T['box']): BoxUpdate;
  /** The events that give the campaign the squad's rewards. Called after every action, with the progress after that action. */
  award(state: T['state'], context: SquadContext<T>): readonly T['event'][];
  /** Set-ups that may serve an aim, the likeliest first. */
  propose(aim: Aim, context: SuggestionContext<T>): Iterable<Proposal<T>>;
  /** Never throws and never judges: stored events are facts. */
  evolve(state: T['state'], event: T['event']): T['state'];

  /** A secret event, and the action behind it, are stored outside the hash chain. */
  isSecret(event: T['event']): boolean;

  /** Lists what the viewer may see. No state leaves the server by another way. Without `secrets`, all get one view. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** Puts one moment's events into words, given the state after them. */
  describe(events: readonly T['event'][], state: T['state'], viewer: Viewer): Description;
  title(state: T['state']): Message;
  /** Whether the view's status is any but `playing`. */
  isOver(state: T['state']): boolean;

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
