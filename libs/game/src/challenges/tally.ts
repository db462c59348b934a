import type { Game, GameTypes } from '../game';
import type { WatchTotals, Observation, Watch } from './challenge';
import { evolveClaims, isClaimEvent, type Claims } from './claims';

/** All that challenges remember of a line of moments. */
export interface ChallengeState {
  readonly claims: Claims;
  /** By span, then by watch. */
  readonly totals: Readonly<Partial<Record<number, Readonly<Partial<Record<string, WatchTotals>>>>>>;
  /** For each span, the last moment before its play. */
  readonly openedAt: Readonly<Partial<Record<number, number>>>;
  /** For each span of a series that an amendment set up again, the moment that first set it up. */
  readonly origins?: Readonly<Partial<Record<number, number>>>;
  /** For each span that can have audits, the last moment that may have changed them. */
  readonly auditsChangedAt: Readonly<Partial<Record<number, number>>>;
  /** The newest moment to have revealed something, among those that this line holds or has a remark about; else 0. */
  readonly revealed: number;
  /** How many amendments have reshuffled the draws to come. */
  readonly reshuffles?: number;
}

export const emptyTally: ChallengeState = { claims: {}, totals: {}, openedAt: {}, auditsChangedAt: {}, revealed: 0 };

const noMark: WatchTotals = {};

const REWARDS = { id: '#rewards' };

/** Keeps a snapshot small however long a span lasts. */
const MOMENTS_KEPT = 12;

export function markOf(tally: ChallengeState, span: number, watch: { readonly id: string }): WatchTotals {
  return tally.totals[span]?.[watch.id] ?? noMark;
}

export function tallyEvent<T extends GameTypes>(
  game: Game<T>,
  tally: ChallengeState,
  event: T['event'],
  state: T['state'],
  moment: number,
): ChallengeState {
  const span = game.spanOf(event);
  const claims = isClaimEvent(event) ? evolveClaims(tally.claims, event, moment) : tally.claims;

  let { totals } = tally;
  for (const watch of watchesOf(game).get(event.type) ?? []) {
    const before = markOf(tally, span, watch);
    const after = watch.observe(event, state).reduce((mark, observation) => noted(mark, observation, moment), before);
    if (after !== before) totals = { ...totals, [span]: { ...totals[span], [watch.id]: after } };
  }

  const openedAt = game.spanOpeningEvents.includes(event.type) ? { ...tally.openedAt, [span]: moment } : tally.openedAt;
  const auditsChangedAt = game.reauditingEvents.includes(event.type)
    ? Object.fromEntries(Object.keys(tally.auditsChangedAt).map((each) => [each, moment]))
    : tally.auditsChangedAt;
  const same =
    claims === tally.claims &&
    totals === tally.totals &&
    openedAt === tally.openedAt &&
    auditsChangedAt === tally.auditsChangedAt;
  const tallied = same ? tally : { ...tally, claims, totals, openedAt, auditsChangedAt };
  const reward = game.rewards?.usedBy(event, state);
  return reward === undefined
    ? touched(game, tallied, state, span, moment)
    : noteSighting(game, tallied, state, span, { ...REWARDS, key: String(reward) }, moment);
}

/** Adds to a mark that no challenge's watch keeps. */
export function noteSighting<T extends GameTypes>(
  game: Game<T>,
  tally: ChallengeState,
  state: T['state'],
  span: number,
  observation: Observation & { readonly id: string },
  moment: number,
): ChallengeState {
  const mark = noted(markOf(tally, span, observation), observation, moment);
  const totals = { ...tally.totals, [span]: { ...tally.totals[span], [observation.id]: mark } };
  return touched(game, { ...tally, totals }, state, span, moment);
}

function touched<T extends GameTypes>(
  game: Game<T>,
  tally: ChallengeState,
  state: T['state'],
  span: number,
  moment: number,
): ChallengeState {
  const audited = tally.claims[span] !== undefined || game.span(state, span)?.open === false;
  return audited && tally.auditsChangedAt[span] !== moment
    ? { ...tally, auditsChangedAt: { ...tally.auditsChangedAt, [span]: moment } }
    : tally;
}

/** What was gained on one span is carried to the next, so all up to this one count. */
export function rewardsUsed(tally: ChallengeState, span: number): number[] {
  const spans = Object.keys(tally.totals)
    .map(Number)
    .filter((each) => each <= span);
  return [...new Set(spans.flatMap((each) => Object.keys(markOf(tally, each, REWARDS)).map(Number)))];
}

function noted(mark: WatchTotals, { key, amount = 1 }: Observation, moment: number): WatchTotals {
  const name = key ?? `#${Object.keys(mark).length}`;
  const { count = 0, moments = [] } = mark[name] ?? {};
  // A key that is down to nothing goes, so that it reads as never seen.
  if (amount < 0 && count + amount <= 0)
    return Object.fromEntries(Object.entries(mark).filter(([each]) => each !== name));
  if (amount < 0) return { ...mark, [name]: { count: count + amount, moments: moments.slice(0, count + amount) } };
  const kept = moments.length === MOMENTS_KEPT || moments.includes(moment) ? moments : [...moments, moment];
  return { ...mark, [name]: { count: count + amount, moments: kept } };
}

/** The spans whose audits may differ between two tallies of one campaign. */
export function spansToReaudit(before: ChallengeState, after: ChallengeState): number[] {
  if (before.auditsChangedAt === after.auditsChangedAt) return [];
  const spans = Object.keys({ ...before.auditsChangedAt, ...after.auditsChangedAt }).map(Number);
  return spans.filter((span) => before.auditsChangedAt[span] !== after.auditsChangedAt[span]);
}

const watchIndexes = new WeakMap<object, Map<string, Watch[]>>();

function watchesOf(game: Game): Map<string, Watch[]> {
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
