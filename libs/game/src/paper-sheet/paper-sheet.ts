import type { Challenge } from '../definition/challenge';
import type { Description } from '../definition/game';
import { say } from '../locales/say';
import type { Message } from '../message';
import { isClaimEvent, type ClaimEvent } from '../rules/claims';
import { invalid, notFound, type Decision, type Refused } from '../rules/decision';
import type { GameAction, GameEvent } from '../rules/game-types';

/** A challenge, or one of its boxes. */
export interface PaperTick {
  readonly challenge: string;
  readonly box: string | null;
}

export interface PaperAction extends GameAction {
  readonly paper: { readonly tick: readonly PaperTick[]; readonly untick: readonly PaperTick[] };
}

/**
 * What a squad earned before it used Debrief. A tick is a claim, and a span holds one claim of a challenge, so each
 * box id has a span of its own. The span of null holds the challenges without boxes.
 */
export interface PaperSheet {
  readonly spans: readonly (string | null)[];
  readonly ticks: readonly PaperTick[];
}

interface SpanAdded {
  readonly type: 'PaperSpanAdded';
  readonly span: number;
  readonly box: string | null;
}

export const blankSheet: PaperSheet = { spans: [], ticks: [] };

export function isSpanAdded(event: GameEvent): event is SpanAdded {
  return event.type === 'PaperSpanAdded';
}

function hasTick(ticks: readonly PaperTick[], { challenge, box }: PaperTick): boolean {
  return ticks.some((tick) => tick.challenge === challenge && tick.box === box);
}

/** What is already as asked is passed over. */
export function decideTicks(
  challenges: readonly Challenge[],
  sheet: PaperSheet,
  { tick, untick }: PaperAction['paper'],
): Decision<SpanAdded | ClaimEvent> {
  const [invalidTick] = [...tick, ...untick].flatMap((each) => checkTick(challenges, each) ?? []);
  if (invalidTick) return invalidTick;
  const both = tick.find((each) => hasTick(untick, each));
  if (both) return invalid(say('paper.both', { name: nameOf(challenges, both) }));

  const distinct = [...tick, ...untick].filter((each, index, all) => !hasTick(all.slice(0, index), each));
  const changes = distinct.filter((each) => hasTick(tick, each) !== hasTick(sheet.ticks, each));
  if (!changes.length) return invalid(say('paper.no-change'));

  const spans = [...new Set([...sheet.spans, ...changes.map(({ box }) => box)])];
  const added = spans.map((box, index): SpanAdded => ({ type: 'PaperSpanAdded', span: index + 1, box }));
  const claims = changes.map((each): ClaimEvent => ({
    type: hasTick(tick, each) ? 'ChallengeClaimed' : 'ClaimWithdrawn',
    span: spans.indexOf(each.box) + 1,
    challenge: each.challenge,
  }));
  return { events: [...added.slice(sheet.spans.length), ...claims] };
}

function checkTick(challenges: readonly Challenge[], { challenge: id, box }: PaperTick): Refused | undefined {
  const challenge = challenges.find((each) => each.id === id);
  if (!challenge) return notFound(say('claim.unknown', { id }));
  const boxes = challenge.grid?.boxes.map((each) => each.id) ?? [];
  const name = challenge.title;
  if (box === null) return boxes.length ? invalid(say('paper.which-box', { name, boxes })) : undefined;
  return boxes.includes(box) ? undefined : notFound(say('paper.no-such-box', { name, box }));
}

function tickOf({ spans }: PaperSheet, { challenge, span }: ClaimEvent): PaperTick {
  return { challenge, box: spans[span - 1] ?? null };
}

export function evolveSheet(sheet: PaperSheet, event: GameEvent): PaperSheet {
  if (isSpanAdded(event)) return { ...sheet, spans: [...sheet.spans, event.box] };
  if (!isClaimEvent(event)) return sheet;
  const tick = tickOf(sheet, event);
  const others = sheet.ticks.filter((each) => !hasTick([tick], each));
  return { ...sheet, ticks: event.type === 'ChallengeClaimed' ? [...others, tick] : others };
}

function nameOf(challenges: readonly Challenge[], { challenge: id, box }: PaperTick): Message | string {
  const challenge = challenges.find((each) => each.id === id);
  const label = challenge?.grid?.boxes.find((each) => each.id === box)?.label;
  const name = challenge?.title ?? id;
  return label === undefined ? name : say('paper.box', { name, label });
}

export function describeTicks(
  challenges: readonly Challenge[],
  sheet: PaperSheet,
  events: readonly GameEvent[],
): Description {
  const claims = events.filter(isClaimEvent);
  const details = claims.map((event) =>
    say(event.type === 'ChallengeClaimed' ? 'paper.ticked' : 'paper.unticked', {
      name: nameOf(challenges, tickOf(sheet, event)),
    }),
  );
  const ticked = claims.filter(({ type }) => type === 'ChallengeClaimed').length;
  const [only, second] = details;
  const summary = only && !second ? only : say('paper.changed', { ticked, unticked: claims.length - ticked });
  return { summary, details };
}
