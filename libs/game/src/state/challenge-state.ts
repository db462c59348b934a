import type { Observation, Watch, WatchTotals } from '../definition/challenge';
import type { Game } from '../definition/game';
import { evolveClaims, isClaimEvent } from '../rules/claims';
import type { Claims } from '../rules/context';
import type { GameTypes } from '../rules/game-types';

/** All that challenges remember of a line of moments. It is folded beside the game’s own state. */
export interface ChallengeState {
  readonly claims: Claims;
  /** By span, then by watch. */
  readonly totals: Readonly<Partial<Record<number, Readonly<Partial<Record<string, WatchTotals>>>>>>;
  /** For each span, the last moment of its set-up. */
  readonly openedAt: Readonly<Partial<Record<number, number>>>;
  /** For each span that an amendment set up again, the number of its original set-up. Only for `SeriesRules`. */
  readonly origins?: Readonly<Partial<Record<number, number>>>;
  /** For each span that can have audits, the last moment that may have changed them. */
  readonly auditsChangedAt: Readonly<Partial<Record<number, number>>>;
  /** The newest moment that revealed a card, token or roll, on this line or named by one of its remarks; else 0. */
  readonly revealed: number;
  /** How many amendments have reshuffled the draws to come. */
  readonly reshuffles?: number;
}

export const initialChallengeState: ChallengeState = {
  claims: {},
  totals: {},
  openedAt: {},
  auditsChangedAt: {},
  revealed: 0,
};

const NO_TOTALS: WatchTotals = {};

const REWARDS = { id: '#rewards' };

/** Keeps a snapshot small however long a span lasts. */
const MOMENTS_KEPT = 12;

export function totalsOf(tracked: ChallengeState, span: number, watch: { readonly id: string }): WatchTotals {
  return tracked.totals[span]?.[watch.id] ?? NO_TOTALS;
}

export function trackEvent<T extends GameTypes>(
  game: Game<T>,
  tracked: ChallengeState,
  event: T['event'],
  state: T['state'],
  moment: number,
): ChallengeState {
  const span = game.spanOf(event);
  const claims = isClaimEvent(event) ? evolveClaims(tracked.claims, event, moment) : tracked.claims;

  let { totals } = tracked;
  for (const watch of watchesByEventType(game).get(event.type) ?? []) {
    const before = totalsOf(tracked, span, watch);
    const after = watch
      .observe(event, state)
      .reduce((watchTotals, observation) => addObservation(watchTotals, observation, moment), before);
    if (after !== before) totals = { ...totals, [span]: { ...totals[span], [watch.id]: after } };
  }

  const openedAt = game.spanOpeningEvents.includes(event.type)
    ? { ...tracked.openedAt, [span]: moment }
    : tracked.openedAt;
  const auditsChangedAt = game.reauditingEvents.includes(event.type)
    ? Object.fromEntries(Object.keys(tracked.auditsChangedAt).map((each) => [each, moment]))
    : tracked.auditsChangedAt;
  const same =
    claims === tracked.claims &&
    totals === tracked.totals &&
    openedAt === tracked.openedAt &&
    auditsChangedAt === tracked.auditsChangedAt;
  const after = same ? tracked : { ...tracked, claims, totals, openedAt, auditsChangedAt };
  const reward = game.rewards?.usedBy(event, state);
  return reward === undefined
    ? markAuditsChanged(game, after, state, span, moment)
    : trackBuiltIn(game, after, state, span, { ...REWARDS, key: String(reward) }, moment);
}

/** Adds to totals that belong to no watch: the rewards used, and the remarks of time travel. */
function trackBuiltIn<T extends GameTypes>(
  game: Game<T>,
  tracked: ChallengeState,
  state: T['state'],
  span: number,
  observation: Observation & { readonly id: string },
  moment: number,
): ChallengeState {
  const watchTotals = addObservation(totalsOf(tracked, span, observation), observation, moment);
  const totals = { ...tracked.totals, [span]: { ...tracked.totals[span], [observation.id]: watchTotals } };
  return markAuditsChanged(game, { ...tracked, totals }, state, span, moment);
}

function markAuditsChanged<T extends GameTypes>(
  game: Game<T>,
  tracked: ChallengeState,
  state: T['state'],
  span: number,
  moment: number,
): ChallengeState {
  const audited = tracked.claims[span] !== undefined || game.span(state, span)?.open === false;
  return audited && tracked.auditsChangedAt[span] !== moment
    ? { ...tracked, auditsChangedAt: { ...tracked.auditsChangedAt, [span]: moment } }
    : tracked;
}

/** The ranks of the rewards used on this span or before, since what is gained on one span carries over to the next. */
export function rewardsUsed(tracked: ChallengeState, span: number): number[] {
  const spans = Object.keys(tracked.totals)
    .map(Number)
    .filter((each) => each <= span);
  return [...new Set(spans.flatMap((each) => Object.keys(totalsOf(tracked, each, REWARDS)).map(Number)))];
}

function addObservation(watchTotals: WatchTotals, { key, amount = 1 }: Observation, moment: number): WatchTotals {
  const name = key ?? `#${Object.keys(watchTotals).length}`;
  const { count = 0, moments = [] } = watchTotals[name] ?? {};
  // A key that is down to nothing goes, so that it reads as never seen.
  if (amount < 0 && count + amount <= 0)
    return Object.fromEntries(Object.entries(watchTotals).filter(([each]) => each !== name));
  if (amount < 0)
    return { ...watchTotals, [name]: { count: count + amount, moments: moments.slice(0, count + amount) } };
  const kept = moments.length === MOMENTS_KEPT || moments.includes(moment) ? moments : [...moments, moment];
  return { ...watchTotals, [name]: { count: count + amount, moments: kept } };
}

/** The spans whose audits may differ between two states of one campaign. */
export function spansToReaudit(before: ChallengeState, after: ChallengeState): number[] {
  if (before.auditsChangedAt === after.auditsChangedAt) return [];
  const spans = Object.keys({ ...before.auditsChangedAt, ...after.auditsChangedAt }).map(Number);
  return spans.filter((span) => before.auditsChangedAt[span] !== after.auditsChangedAt[span]);
}

const watchIndexes = new WeakMap<object, Map<string, Watch[]>>();

function watchesByEventType(game: Game): Map<string, Watch[]> {
  let index = watchIndexes.get(game);
  if (index) return index;
  index = new Map();
  const all = game.challenges.flatMap(({ conditions }) => conditions.flatMap(({ watches }) => watches));
  for (const watch of new Map(all.map((each) => [each.id, each])).values()) {
    for (const type of watch.on) index.set(type, [...(index.get(type) ?? []), watch]);
  }
  watchIndexes.set(game, index);
  return index;
}

/** What time travel did to a span. It is stored with a moment, and becomes a caveat of the span's audits. */
export type TimeTravelRemark = { readonly span: number } & (
  | { readonly kind: 'amended' }
  /** The moment numbered `revealed` showed a card, token or roll, and was then undone. */
  | { readonly kind: 'taken-back'; readonly revealed: number }
);

export function trackRemark<T extends GameTypes>(
  game: Game<T>,
  tracked: ChallengeState,
  state: T['state'],
  remark: TimeTravelRemark,
  moment: number,
): ChallengeState {
  const after = trackBuiltIn(game, tracked, state, remark.span, { id: `#${remark.kind}`, key: 'at' }, moment);
  return remark.kind === 'taken-back' ? { ...after, revealed: Math.max(tracked.revealed, remark.revealed) } : after;
}
