import {
  fails,
  holds,
  allTotals,
  unknown,
  type ConditionResult,
  type WatchTotals,
  type Message,
  type WatchTotal,
} from '@debrief/game';
import { humans } from '../../commandos/commandos';
import { itemName, type Item } from '../../equipment/items';
import { say } from '../../locales/say';
import { assumedKits, doubting, earlierGaps } from './caveats';
import { condition, entrants, isOpen, starters, type Condition, type Facts } from './scene';
import { ANY, watches, type Watch } from './watches';

/** One sighting refutes it, in any log. Only a complete log can prove it. */
function neverSeen({ completeLog }: Facts, seen: WatchTotal | undefined, otherwise: Message): ConditionResult {
  if (seen) return fails(otherwise, seen.moments.slice(0, 1));
  return completeLog ? holds(completeLog) : unknown();
}

export function never(text: Message, otherwise: Message, watch: Watch, key = ANY): Condition {
  return condition(text, (facts) => neverSeen(facts, facts.totals(watch)[key], otherwise), [watch]);
}

/** One sighting proves it, in any log. Only a complete log can refute it. */
export function sometime(text: Message, otherwise: Message, watch: Watch, key = ANY): Condition {
  const judge = (facts: Facts): ConditionResult => {
    const seen = facts.totals(watch)[key];
    if (seen) return holds(seen.moments.slice(0, 1));
    return facts.completeLog ? fails(otherwise, facts.completeLog) : unknown();
  };
  return condition(text, judge, [watch]);
}

export function reaching(
  { completeLog, terrain }: Facts,
  { count, moments }: WatchTotal,
  goal: number,
): ConditionResult {
  const score = { count, goal };
  if (count >= goal) return { ...holds(moments), score };
  // A count says something only where everything is being logged.
  if (!completeLog) return { finding: 'unknown', moments, ...(terrain.log === 'live' && { score }) };
  return { ...fails(say('vs.reason.short-of', score), [...new Set([...moments, ...completeLog.slice(-1)])]), score };
}

/** The best of a watch's sums reaches a goal. */
export function atLeast(
  text: Message,
  goal: number,
  watch: Watch,
  sums: (mark: WatchTotals) => WatchTotal[] = allTotals,
): Condition {
  const best = (mark: WatchTotals): WatchTotal =>
    sums(mark).reduce((top, sum) => (sum.count > top.count ? sum : top), { count: 0, moments: [] });
  return condition(text, (facts) => reaching(facts, best(facts.totals(watch)), goal), [watch]);
}

/** For keys of the form turn/who: how many different ones there were in each turn. */
export function inOneTurn(mark: WatchTotals): WatchTotal[] {
  const turns = new Map<string, WatchTotal>();
  for (const [key, sum] of Object.entries(mark)) {
    const turn = key.slice(0, key.indexOf('/'));
    const { count = 0, moments = [] } = turns.get(turn) ?? {};
    turns.set(turn, { count: count + 1, moments: [...moments, ...(sum?.moments.slice(0, 1) ?? [])] });
  }
  return [...turns.values()];
}

export function heldButNotUsed(item: Item): Condition[] {
  const params = { item: itemName(item) };
  return [
    doubting(
      sometime(say('vs.condition.held', params), say('vs.reason.never-held', params), watches.held, item),
      assumedKits,
      earlierGaps,
    ),
    never(say('vs.condition.unused', params), say('vs.reason.used', params), watches.used, item),
  ];
}

/** While the terrain is in play another commando may yet pick one up, so this is lost only at its end. */
export const silentWeaponUnused = condition(
  say('vs.challenge.unused-silent-weapon.text'),
  (facts) => {
    const [held, used] = [facts.totals(watches.silentHeld), facts.totals(watches.silentUsed)];
    const { completeLog } = facts;
    if (isOpen(facts)) return unknown();
    const firedAt = entrants(facts).flatMap((commando) => used[commando]?.moments.slice(0, 1) ?? []);
    const fired = fails(say('vs.reason.silent-used'), [...firedAt, ...facts.endedAt()]);
    if (!completeLog) return firedAt.length && firedAt.length === entrants(facts).length ? fired : unknown();
    const abstainer = entrants(facts).find((commando) => held[commando] && !used[commando]);
    if (abstainer) return holds([...(held[abstainer]?.moments.slice(0, 1) ?? []), ...completeLog]);
    return firedAt.length
      ? fired
      : fails(say('vs.reason.never-held', { item: itemName('silent-weapon') }), completeLog);
  },
  [watches.silentHeld, watches.silentUsed],
);

/** Ruling: "never" takes the whole terrain, so a replacement is not one of the two. */
export const twoUnseen = condition(
  say('vs.challenge.two-unseen.text'),
  (facts) => {
    const team = starters(facts);
    if (!team) return unknown();
    const seen = facts.totals(watches.seen);
    const { length } = humans(team);
    const sightings = humans(team)
      .flatMap((commando) => seen[commando]?.moments.slice(0, 1) ?? [])
      .sort((a, b) => a - b);
    const count = length - sightings.length;
    if (count >= 2) return facts.completeLog ? holds(facts.completeLog) : unknown();
    if (length >= 2) return fails(say('vs.reason.too-many-seen', { count }), sightings.slice(0, length - 1));
    return isOpen(facts) ? unknown() : fails(say('vs.reason.one-began'), facts.endedAt());
  },
  [watches.seen],
);

/** Where the log is silent, a crowd going in (vs.crowding) or a claim to have turned the alarm off still refutes it. */
export const alarmNeverRaised = condition(
  say('vs.challenge.no-alarm.text'),
  (facts) => {
    const logged = neverSeen(facts, facts.totals(watches.alarmRaised)[ANY], say('vs.reason.alarm'));
    if (logged.finding === 'fails') return logged;
    if (facts.totals(watches.crowded)[ANY])
      return fails(say('vs.reason.crowded'), [...facts.setUpAt, ...facts.endedAt()]);
    const turnedOff = facts.terrain.log === 'live' ? undefined : facts.claimedAt('vs.challenge.alarm-off');
    return turnedOff === undefined ? logged : fails(say('vs.reason.alarm-off-claimed'), [turnedOff]);
  },
  [watches.alarmRaised, watches.crowded],
);
