import type { Game } from '../definition/game';
import type { ComparedPiece } from '../definition/history';
import { say } from '../locales/say';
import type { Message, Param } from '../message';
import type { PausableWork } from '../pausable-work';
import type { GameTypes } from '../rules/game-types';
import type { FoldedState } from '../state/folded-state';
import { pairSpans } from './series';

export interface Difference {
  readonly subject: Message | string;
  /** Null where the piece as a whole came, went or changed its standing. */
  readonly aspect: Message | null;
  readonly before: Message;
  readonly after: Message;
  /** All of it, in a line. */
  readonly text: Message;
}

/** What differs between two states of a campaign. It is the same for every viewer, as it holds no secret. */
export function* differencesOf<T extends GameTypes>(
  game: Game<T>,
  from: FoldedState<T>,
  to: FoldedState<T>,
): PausableWork<Difference[]> {
  const spans = Object.keys({ ...from.challengeState.openedAt, ...to.challengeState.openedAt }).map(Number);
  const formerNumbers = new Map(pairSpans(game, from, to, spans).map(([was, now]) => [now, was]));
  const unmatched = new Map<ComparedPiece['id'] | null, ComparedPiece>(
    game.history.pieces(from.state).map((piece) => [piece.id, piece]),
  );
  const changed: Difference[] = [];
  yield;
  for (const piece of game.history.pieces(to.state)) {
    const id = typeof piece.id === 'number' ? (formerNumbers.get(piece.id) ?? null) : piece.id;
    changed.push(...pieceDifferences(unmatched.get(id), piece));
    unmatched.delete(id);
    yield;
  }
  const gone = [...unmatched.values()].map(({ name, standing }) =>
    difference(name, null, standing, say('difference.absent')),
  );
  return [...changed, ...gone];
}

function pieceDifferences(before: ComparedPiece | undefined, { name, standing, aspects }: ComparedPiece): Difference[] {
  if (!before) return [difference(name, null, say('difference.absent'), standing)];
  const changed = aspects.flatMap(([label, value]) => {
    const was = before.aspects.find(([{ key }]) => key === label.key);
    return !was || alike(was[1], value) ? [] : difference(name, label, wordsFor(was[1]), wordsFor(value));
  });
  return alike(before.standing, standing) ? changed : [difference(name, null, before.standing, standing), ...changed];
}

function difference(subject: Message | string, aspect: Message | null, before: Message, after: Message): Difference {
  const params = { subject, before, after };
  const text = aspect ? say('difference.aspect', { ...params, aspect }) : say('difference.standing', params);
  return { subject, aspect, before, after, text };
}

export function wordsFor(value: Param | boolean | null): Message {
  if (typeof value === 'boolean') return say(value ? 'difference.yes' : 'difference.no');
  const empty = value === null || (Array.isArray(value) && !value.length);
  return empty ? say('difference.none') : say('difference.value', { value });
}

/** The order of a list is no difference. */
function alike(one: unknown, other: unknown): boolean {
  const text = (value: unknown): string =>
    Array.isArray(value) ? value.map(text).sort().join() : JSON.stringify(value);
  return text(one) === text(other);
}
