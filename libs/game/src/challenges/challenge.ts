import type { GameTypes } from '../game';
import type { Message } from '../message';

/** The span of events that belong to no single terrain or mission, such as the set-up. */
export const WHOLE_CAMPAIGN = 0;

/** The stretch of play that a challenge is judged on: a terrain or a mission. Spans are numbered from 1. */
export interface Span {
  readonly name: Message;
  readonly open: boolean;
}

/** What a watch has gathered in one span. */
export interface Mark {
  readonly moments: readonly number[];
}

export interface Sighting<T extends GameTypes> {
  readonly event: T['event'];
  /** The state after the event. */
  readonly state: T['state'];
  readonly moment: number;
}

/** A fold over the events of a span. It is all that a condition remembers, so judging never reads history again. */
export interface Watch<T extends GameTypes = GameTypes> {
  /** Unique in its game. Conditions that share a watch share its mark. */
  readonly id: string;
  readonly on: readonly T['event']['type'][];
  note(mark: Mark, sighting: Sighting<T>): Mark;
}

export interface Scene<T extends GameTypes> {
  readonly state: T['state'];
  readonly span: number;
  /** What a watch gathered in this span, or in another one. */
  mark(watch: Watch<T>, span?: number): Mark;
}

export type Finding = { readonly moments: readonly number[]; readonly caveat?: Message } & (
  { readonly finding: 'holds' | 'unknown' } | { readonly finding: 'fails'; readonly reason: Message }
);

export interface Condition<T extends GameTypes = GameTypes> {
  readonly text: Message;
  readonly watches: readonly Watch<T>[];
  judge(scene: Scene<T>): Finding;
}

export interface Challenge<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly points: number;
  readonly title: Message;
  readonly text: Message;
  readonly category: Message;
  /** The box that it takes, where the game alone is not enough. */
  readonly needs: Message | null;
  readonly conditions: readonly Condition<T>[];
  withinReach(box: T['box']): boolean;
  /** Whether the players set out to meet it. */
  intended(state: T['state']): boolean;
}

/** A watch that keeps the moments at which events of some types happened. */
export function sees<T extends GameTypes>(id: string, on: readonly T['event']['type'][]): Watch<T> {
  return {
    id,
    on,
    note: (mark, { moment }) => (mark.moments.includes(moment) ? mark : { moments: [...mark.moments, moment] }),
  };
}

export function holds(moments: readonly number[]): Finding {
  return { finding: 'holds', moments };
}

export function fails(reason: Message, moments: readonly number[]): Finding {
  return { finding: 'fails', reason, moments };
}

export function unknown(): Finding {
  return { finding: 'unknown', moments: [] };
}
