import type { Message } from '../message';
import type { GameTypes } from '../rules/game-types';

/** The span of events that belong to no single terrain or mission, such as the set-up. */
export const WHOLE_CAMPAIGN = 0;

/** The stretch of play that a challenge is judged on: a terrain or a mission. Spans are numbered from 1. */
export interface Span {
  readonly name: Message;
  readonly open: boolean;
  /** It is only what a play log said, so it proves nothing. */
  readonly imported?: boolean;
  /** What a strict judge would want to know about anything earned here. */
  readonly caveats: readonly Message[];
}

/** How much of something was seen, and the first moments at which it was. */
export interface WatchTotal {
  readonly count: number;
  readonly moments: readonly number[];
}

/** What a watch has gathered in one span, by key. */
export type WatchTotals = Readonly<Partial<Record<string, WatchTotal>>>;

/** Adds `amount` (1 by default, -1 to undo) to the total under `key`. Without a key it starts a new total, as for one explosion. */
export interface Observation {
  readonly key?: string;
  readonly amount?: number;
}

/** Counts events as they come. A condition remembers nothing else, so judging never reads the history again. */
export interface Watch<T extends GameTypes = GameTypes> {
  /** Unique in its game. Conditions that share a watch share its totals. */
  readonly id: string;
  readonly on: readonly T['event']['type'][];
  /** A score is counted from it, so the squad's best attempt follows it while the span is still in play. */
  readonly scored?: true;
  /** Gets the state after the event. */
  observe(event: T['event'], state: T['state']): readonly Observation[];
}

export interface ConditionContext<T extends GameTypes> {
  readonly state: T['state'];
  readonly span: number;
  /** What a watch gathered in this span, or in another one. */
  totals(watch: Watch<T>, span?: number): WatchTotals;
  /** The moment at which a challenge was claimed on this span, if it stands. */
  claimedAt(challenge: string): number | undefined;
}

/** How close a condition that counts has come: 6 of 8. */
export interface Score {
  readonly count: number;
  readonly goal: number;
}

interface Evidence {
  readonly moments: readonly number[];
  /** The spans that the result depends on, if more than the one being judged. */
  readonly spans?: readonly number[];
  readonly caveat?: Message;
  readonly score?: Score;
}

export type ConditionResult = Evidence &
  ({ readonly finding: 'holds' | 'unknown' } | { readonly finding: 'fails'; readonly reason: Message });

export interface Condition<T extends GameTypes = GameTypes> {
  readonly text: Message;
  readonly watches: readonly Watch<T>[];
  /** A span that fails this and meets the rest was a near miss. To fail any other condition is not to have tried. */
  readonly missable?: true;
  judge(context: ConditionContext<T>): ConditionResult;
}

export interface ChallengeBox {
  readonly id: string;
  readonly label: Message | string;
}

/** The boxes of a challenge that is earned one box at a time. Each is worth one of its points. */
interface Grid<T extends GameTypes> {
  readonly boxes: readonly ChallengeBox[];
  /** The box that a span would tick. */
  boxOf(state: T['state'], span: number): string;
}

export interface Challenge<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly points: number;
  readonly title: Message;
  readonly text: Message;
  readonly category: Message;
  /** The expansion that the challenge needs, if any. */
  readonly needs: Message | null;
  readonly conditions: readonly Condition<T>[];
  readonly grid?: Grid<T>;
  withinReach(box: T['box']): boolean;
  /** Whether the players set out to meet it. */
  intended(state: T['state']): boolean;
}

export function missable<T extends GameTypes>(condition: Condition<T>): Condition<T> {
  return { ...condition, missable: true };
}

export function allTotals(totals: WatchTotals): WatchTotal[] {
  return Object.values(totals).flatMap((total) => total ?? []);
}

/** Every condition of every audit calls this, and `flatMap` is many times slower than the loop. */
export function momentsOf(totals: WatchTotals): number[] {
  const moments: number[] = [];
  for (const key in totals) moments.push(...(totals[key]?.moments ?? []));
  return moments.length > 1 ? moments.sort((a, b) => a - b) : moments;
}

export function holds(moments: readonly number[]): ConditionResult {
  return { finding: 'holds', moments };
}

export function fails(reason: Message, moments: readonly number[]): ConditionResult {
  return { finding: 'fails', reason, moments };
}

export function holdsIf(met: boolean, otherwise: Message, moments: readonly number[]): ConditionResult {
  return met ? holds(moments) : fails(otherwise, moments);
}

export function unknown(): ConditionResult {
  return { finding: 'unknown', moments: [] };
}
