import {
  allTotals,
  fails,
  holds,
  missable,
  unknown,
  type ConditionResult,
  type Message,
  type WatchTotal,
  type WatchTotals,
} from '@debrief/game';
import { say } from '../../locales/say';
import { humans } from '../../model/commandos';
import { itemName, type Item } from '../../model/items';
import { isLogComplete } from '../../state/recording';
import { assumedKits, earlierIncompleteLogs, holdsBySilence, withCaveatRules } from './caveats';
import {
  condition,
  humansWhoPlayed,
  isUnderWay,
  startingCommandos,
  withoutCompleteLog,
  type Condition,
  type TerrainContext,
} from './condition';
import { coverage, whereCovered } from './coverage';
import { ANY, watches, type Watch } from './watches';

/** One sighting refutes it, in any log. Only a complete log can prove it. */
function neverResult(context: TerrainContext, seen: WatchTotal | undefined, otherwise: Message): ConditionResult {
  if (seen) return fails(otherwise, seen.moments.slice(0, 1));
  return context.completeLog ? holdsBySilence(context, context.completeLog) : unknown();
}

export function never(text: Message, otherwise: Message, watch: Watch, key = ANY): Condition {
  return condition(text, (context) => neverResult(context, context.totals(watch)[key], otherwise), [watch]);
}

/** One sighting proves it, in any log. Only a complete log can refute it. */
export function sometime(text: Message, otherwise: Message, watch: Watch, key = ANY): Condition {
  const judge = (context: TerrainContext): ConditionResult => {
    const seen = context.totals(watch)[key];
    if (seen) return holds(seen.moments.slice(0, 1));
    return context.completeLog ? fails(otherwise, context.completeLog) : unknown();
  };
  return condition(text, judge, [watch]);
}

export function goalResult(
  { completeLog, terrain }: TerrainContext,
  { count, moments }: WatchTotal,
  goal: number,
): ConditionResult {
  const score = { count, goal };
  if (count >= goal) return { ...holds(moments), score };
  // A count says something only where more than the result is logged.
  const logged = terrain.log === 'live' || terrain.log === 'key-moments';
  if (!completeLog) return { finding: 'unknown', moments, ...(logged && { score }) };
  return { ...fails(say('vs.reason.short-of', score), [...new Set([...moments, ...completeLog.slice(-1)])]), score };
}

/** The best of a watch's sums reaches a goal. */
export function atLeast(
  text: Message,
  goal: number,
  watch: Watch,
  sums: (totals: WatchTotals) => WatchTotal[] = allTotals,
): Condition {
  const best = (totals: WatchTotals): WatchTotal =>
    sums(totals).reduce((top, sum) => (sum.count > top.count ? sum : top), { count: 0, moments: [] });
  return condition(text, (context) => goalResult(context, best(context.totals(watch)), goal), [
    { ...watch, scored: true },
  ]);
}

/** Key moments may run several turns together. Until players say that they did not, only what is `sure` counts. */
export function withinATurn(byTurn: Condition, sure: Condition): Condition {
  const judge = (context: TerrainContext): ConditionResult => {
    const result = byTurn.judge(context);
    const turnsKnown = context.completeLog && coverage.turns(context);
    if (result.finding !== 'holds' || turnsKnown) return result;
    const certain = sure.judge(withoutCompleteLog(context));
    return certain.finding === 'holds' ? certain : { ...result, finding: 'unknown' };
  };
  return condition(byTurn.text, judge, [...byTurn.watches, ...sure.watches]);
}

/** For keys of the form turn/who: how many different ones there were in each turn. */
export function inOneTurn(totals: WatchTotals): WatchTotal[] {
  const turns = new Map<string, WatchTotal>();
  for (const [key, sum] of Object.entries(totals)) {
    const turn = key.slice(0, key.indexOf('/'));
    const { count = 0, moments = [] } = turns.get(turn) ?? {};
    turns.set(turn, { count: count + 1, moments: [...moments, ...(sum?.moments.slice(0, 1) ?? [])] });
  }
  return [...turns.values()];
}

export function heldButNotUsed(item: Item): Condition[] {
  const params = { item: itemName(item) };
  return [
    withCaveatRules(
      whereCovered(
        coverage.heldItems,
        sometime(say('vs.condition.held', params), say('vs.reason.never-held', params), watches.held, item),
      ),
      assumedKits,
      earlierIncompleteLogs,
    ),
    missable(
      whereCovered(
        coverage.everyAction,
        never(say('vs.condition.unused', params), say('vs.reason.used', params), watches.used, item),
      ),
    ),
  ];
}

/** While the terrain is in play another commando may yet pick one up, so this is lost only at its end. */
export const silentWeaponUnused = condition(
  say('vs.challenge.unused-silent-weapon.text'),
  (context) => {
    const [held, used] = [context.totals(watches.silentHeld), context.totals(watches.silentUsed)];
    const completeLog = coverage.everyAction(context) ? context.completeLog : null;
    if (isUnderWay(context)) return unknown();
    const firedAt = humansWhoPlayed(context).flatMap((commando) => used[commando]?.moments.slice(0, 1) ?? []);
    const fired = fails(say('vs.reason.silent-used'), [...firedAt, ...context.endedAt()]);
    if (!completeLog) return firedAt.length && firedAt.length === humansWhoPlayed(context).length ? fired : unknown();
    const abstainer = humansWhoPlayed(context).find((commando) => held[commando] && !used[commando]);
    if (abstainer) return holdsBySilence(context, [...(held[abstainer]?.moments.slice(0, 1) ?? []), ...completeLog]);
    if (!coverage.heldItems(context)) return unknown();
    return firedAt.length
      ? fired
      : fails(say('vs.reason.never-held', { item: itemName('silent-weapon') }), completeLog);
  },
  [watches.silentHeld, watches.silentUsed],
);

/** Ruling: "never" takes the whole terrain, so a replacement is not one of the two. */
export const twoUnseen = condition(
  say('vs.challenge.two-unseen.text'),
  (context) => {
    const team = startingCommandos(context);
    if (!team) return unknown();
    const seen = context.totals(watches.seen);
    const { length } = humans(team);
    const sightings = humans(team)
      .flatMap((commando) => seen[commando]?.moments.slice(0, 1) ?? [])
      .sort((a, b) => a - b);
    const count = length - sightings.length;
    if (count >= 2) return context.completeLog ? holdsBySilence(context, context.completeLog) : unknown();
    if (length >= 2) return fails(say('vs.reason.too-many-seen', { count }), sightings.slice(0, length - 1));
    return isUnderWay(context) ? unknown() : fails(say('vs.reason.one-began'), context.endedAt());
  },
  [watches.seen],
);

/** Where the log is silent, a crowd going in (vs.crowding) or a claim to have turned the alarm off still refutes it. */
export const alarmNeverRaised = condition(
  say('vs.challenge.no-alarm.text'),
  (context) => {
    const logged = neverResult(context, context.totals(watches.alarmRaised)[ANY], say('vs.reason.alarm'));
    if (logged.finding === 'fails') return logged;
    if (context.totals(watches.crowded)[ANY])
      return fails(say('vs.reason.crowded'), [...context.setUpAt, ...context.endedAt()]);
    const turnedOff = isLogComplete(context.terrain) ? undefined : context.claimedAt('vs.challenge.alarm-off');
    return turnedOff === undefined ? logged : fails(say('vs.reason.alarm-off-claimed'), [turnedOff]);
  },
  [watches.alarmRaised, watches.crowded],
);

const lootNeverPlaced = never(say('vs.condition.no-loot'), say('vs.reason.no-loot'), watches.loot);

/** Key moments do not log each enemy, so there the modifier stands for them all. */
export const noLoot = condition(
  lootNeverPlaced.text,
  (context) =>
    coverage.everyAction(context) || context.setUp.modifiers.includes('no-loot')
      ? lootNeverPlaced.judge(context)
      : fails(say('vs.reason.not-chosen'), context.setUpAt),
  lootNeverPlaced.watches,
);
