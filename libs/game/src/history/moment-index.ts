import { WHOLE_CAMPAIGN } from '../challenges/challenge';
import type { Game, GameTypes } from '../game';
import { say } from '../locales/say';
import type { Message } from '../message';
import { spansOf, type FoldedState } from '../folded-state';
import type { ComparedPiece } from './differences';
import type { SeriesRules } from './series';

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

/** What results are grouped by. A `mission` is a terrain in V-Sabotage, and a `character` a commando. */
export const dimensions = ['operation', 'mission', 'difficulty', 'character'] as const;
export type Dimension = (typeof dimensions)[number];

export interface Named {
  readonly id: string;
  readonly name: Message | string;
}

export interface GameResult extends Named {
  readonly dimension: Dimension;
  /** Tells apart a campaign's games under one id. The last result of each stands. */
  readonly attempt: number;
  /** Null takes an earlier result back. */
  readonly won: boolean | null;
}

/** What statistics count in a turn. */
export interface TurnCounts {
  readonly wounds: number;
  readonly eliminations: number;
  readonly enemiesDown: number;
}

/** How a game's events are searched, counted and compared. None of these is ever given a secret event. */
export interface HistoryRules<T extends GameTypes> {
  /** The commandos or characters. */
  readonly subjects: readonly Named[];
  /** Null for book-keeping. */
  readonly kinds: Readonly<Record<T['event']['type'], MomentKind | null>>;
  subjectsOf(event: T['event'], state: T['state']): readonly string[];
  /** Null without a live log. */
  turn(state: T['state']): number | null;
  /** The number of the turn that an event begins. */
  turnBegun(event: T['event']): number | undefined;
  /** The terrain or mission that a span is a game of. */
  place(state: T['state'], span: number): Named | undefined;
  /** It counts in the present turn, unless it names another or, with null, none. */
  turnCounts(event: T['event']): (Partial<TurnCounts> & { readonly turn?: number | null }) | undefined;
  results(event: T['event'], state: T['state']): readonly GameResult[];
  /** Whether an event shows what nobody knew: a card, a token or a roll. It is asked of secret events too. */
  reveals(event: T['event']): boolean;
  /** What lies on the table for all to see. */
  pieces(state: T['state']): readonly ComparedPiece[];
  /** The actions that end what is under way, such as a turn. Once an action is struck, one of them may be missing. */
  endings(state: T['state']): readonly T['action'][];
  readonly series?: SeriesRules<T>;
}

interface TurnToll extends TurnCounts {
  readonly turn: number;
  readonly begun: boolean;
}

/** What a moment adds to the history. It is made from public events alone, so no search or count can tell a secret. */
export interface MomentIndex {
  readonly span: number | null;
  readonly turn: number | null;
  readonly tags: readonly string[];
  readonly turns: readonly TurnToll[];
  readonly results: readonly GameResult[];
}

/** The words under which a moment is found. A kind or type and a subject make one tag, as they must meet in one event. */
export const tags = {
  event: (what: string | null, subject: string | null): string => `${what ?? ''}@${subject ?? ''}`,
  span: (span: number): string => `span:${span}`,
  place: (id: string): string => `place:${id}`,
  result: (dimension: Dimension, id: string): string => `${dimension}=${id}`,
};

export function kindName(kind: MomentKind): Message {
  return say(`kind.${kind}`);
}

export function momentIndexOf<T extends GameTypes>(
  game: Game<T>,
  before: FoldedState<T>,
  all: readonly T['event'][],
  { state }: FoldedState<T>,
): MomentIndex {
  const { history } = game;
  const events = all.filter((event) => !game.isSecret(event));
  const kindOf = ({ type }: { readonly type: T['event']['type'] }): MomentKind | null => history.kinds[type];
  const results: GameResult[] = [];
  for (const event of events) results.push(...history.results(event, state));
  const spans = spansOf(game, before, events);

  const found = new Set<string>();
  for (const { dimension, id, won } of results) if (won !== null) found.add(tags.result(dimension, id));
  for (const span of spans) {
    const place = history.place(state, span);
    found.add(tags.span(span));
    if (place) found.add(tags.place(place.id));
  }
  for (const event of events) {
    const kind = kindOf(event);
    const file = (subject: string | null): void => {
      if (kind) found.add(tags.event(null, subject)).add(tags.event(kind, subject));
      found.add(tags.event(event.type, subject));
    };
    file(null);
    for (const subject of history.subjectsOf(event, state)) file(subject);
  }

  const turns = tollsOf(history, before.state, events);
  if (turns.some(({ begun }) => begun)) found.add(tags.event('turn', null));
  const first = events.find(kindOf);
  const turn = (first && history.turnBegun(first)) ?? history.turn(before.state) ?? history.turn(state);
  const [span = WHOLE_CAMPAIGN] = spans;
  return { span: span || null, turn, tags: [...found], turns, results };
}

function tollsOf<T extends GameTypes>(
  history: HistoryRules<T>,
  before: T['state'],
  events: readonly T['event'][],
): TurnToll[] {
  const turns = new Map<number, TurnToll>();
  let present = history.turn(before);
  for (const event of events) {
    const next = history.turnBegun(event) ?? present;
    const begun = next !== present;
    const toll = history.turnCounts(event);
    present = next;
    const { turn = present } = toll ?? {};
    if (turn === null || (!toll && !begun)) continue;
    const sum = turns.get(turn) ?? { turn, begun: false, wounds: 0, eliminations: 0, enemiesDown: 0 };
    turns.set(turn, {
      turn,
      begun: sum.begun || begun,
      wounds: sum.wounds + (toll?.wounds ?? 0),
      eliminations: sum.eliminations + (toll?.eliminations ?? 0),
      enemiesDown: sum.enemiesDown + (toll?.enemiesDown ?? 0),
    });
  }
  return [...turns.values()];
}
