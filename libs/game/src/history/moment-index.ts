import { WHOLE_CAMPAIGN } from '../definition/challenge';
import type { Game } from '../definition/game';
import type { Dimension, GameResult, HistoryRules } from '../definition/history';
import type { MomentKind } from '../rules/events';
import { addTurnCounts, type TurnCounts } from '../definition/turn-statistics';
import { say } from '../locales/say';
import type { Message } from '../message';
import type { GameTypes } from '../rules/game-types';
import { spansOf, type FoldedState } from '../state/folded-state';

interface TurnIndex extends TurnCounts {
  readonly turn: number;
  /** Whether the moment begins this turn. */
  readonly begun: boolean;
}

/** What a moment adds to searches and statistics. It is made from public events alone, so neither can leak a secret. */
export interface MomentIndex {
  readonly span: number | null;
  readonly turn: number | null;
  readonly tags: readonly string[];
  readonly turns: readonly TurnIndex[];
  readonly results: readonly GameResult[];
}

/** The words under which a moment is found. A kind and a subject form one tag, since both must be of one event. */
export const momentTags = {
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
  for (const { dimension, id, won } of results) if (won !== null) found.add(momentTags.result(dimension, id));
  for (const span of spans) {
    const place = history.place(state, span);
    found.add(momentTags.span(span));
    if (place) found.add(momentTags.place(place.id));
  }
  for (const event of events) {
    const kind = kindOf(event);
    const addTags = (subject: string | null): void => {
      if (kind) found.add(momentTags.event(null, subject)).add(momentTags.event(kind, subject));
      found.add(momentTags.event(event.type, subject));
    };
    addTags(null);
    for (const subject of history.subjectsOf(event, state)) addTags(subject);
  }

  const turns = turnsOf(history, before.state, events);
  if (turns.some(({ begun }) => begun)) found.add(momentTags.event('turn', null));
  const first = events.find(kindOf);
  const turn = (first && history.turnBegun(first)) ?? history.turn(before.state) ?? history.turn(state);
  const [span = WHOLE_CAMPAIGN] = spans;
  return { span: span || null, turn, tags: [...found], turns, results };
}

function turnsOf<T extends GameTypes>(
  history: HistoryRules<T>,
  before: T['state'],
  events: readonly T['event'][],
): TurnIndex[] {
  const turns = new Map<number, TurnIndex>();
  let current = history.turn(before);
  for (const event of events) {
    const next = history.turnBegun(event) ?? current;
    const begun = next !== current;
    const counts = history.turnCounts(event);
    current = next;
    const { turn = current } = counts ?? {};
    if (turn === null || (!counts && !begun)) continue;
    const sum = turns.get(turn);
    turns.set(turn, { turn, begun: begun || !!sum?.begun, ...addTurnCounts(sum, counts) });
  }
  return [...turns.values()];
}
