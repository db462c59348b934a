import { momentTags, type Dimension, type Game, type MomentKind, type Optional } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { idsOf, type Squad } from '@debrief/squads';
import { say } from '../locales/say';

/** A moment must meet every field that is set, and a list by any of its items. */
export type MomentFilter = Optional<{
  kinds: readonly MomentKind[];
  events: readonly string[];
  subjects: readonly string[];
  players: readonly string[];
  span: number;
  place: string;
  result: { readonly dimension: Dimension; readonly id: string };
  turn: number;
  since: Date;
  until: Date;
}>;

/** The parameters of `MATCHES`. One that is null does not filter. */
export type FilterParams = Readonly<Record<'anyTag' | 'allTags' | 'players' | 'since' | 'until', string | null>> & {
  readonly turn: number | null;
};

export const MATCHES = `(@turn IS NULL OR m.turn = @turn)
  AND (@since IS NULL OR m.at >= @since) AND (@until IS NULL OR m.at < @until)
  AND (@players IS NULL OR m.by IN (SELECT value FROM json_each(@players)))
  AND (@anyTag IS NULL OR EXISTS (SELECT 1 FROM json_each(m.tags) WHERE value IN (SELECT value FROM json_each(@anyTag))))
  AND (@allTags IS NULL OR NOT EXISTS (SELECT 1 FROM json_each(@allTags) WHERE NOT instr(m.tags, json_quote(value))))`;

export function filterParams(games: readonly Game[], squad: Squad, filter: MomentFilter): FilterParams {
  const { span, place, result } = filter;
  const subjects = [...new Set(filter.subjects?.map((id) => subjectOf(games, id)))];
  const kindsAndEvents = [
    ...new Set([...(filter.kinds ?? []), ...(filter.events ?? []).map((type) => eventOf(games, type))]),
  ];
  const anyTag = kindsAndEvents.length
    ? kindsAndEvents.flatMap((kindOrEvent) =>
        (subjects.length ? subjects : [null]).map((subject) => momentTags.event(kindOrEvent, subject)),
      )
    : subjects.map((subject) => momentTags.event(null, subject));
  const allTags = [
    ...(span == null ? [] : [momentTags.span(span)]),
    ...(place == null ? [] : [momentTags.place(place)]),
    ...(result ? [momentTags.result(result.dimension, result.id)] : []),
  ];
  const list = (items: readonly string[]): string | null => (items.length ? JSON.stringify(items) : null);
  return {
    anyTag: list(anyTag),
    allTags: list(allTags),
    players: list(filter.players?.flatMap((id) => idsOf(squad, id)) ?? []),
    turn: filter.turn ?? null,
    since: filter.since?.toISOString() ?? null,
    until: filter.until?.toISOString() ?? null,
  };
}

/** Takes `IG_11` as well as `ig-11`. */
export function subjectOf(games: readonly Game[], asked: string): string {
  const id = asked.toLowerCase().replaceAll('_', '-');
  if (games.some(({ history }) => history.subjects.some((subject) => subject.id === id))) return id;
  throw new Failure('BAD_USER_INPUT', say('filter.subject', { id: asked }));
}

function eventOf(games: readonly Game[], type: string): string {
  if (games.some(({ history }) => Object.hasOwn(history.kinds, type))) return type;
  throw new Failure('BAD_USER_INPUT', say('filter.event', { type }));
}
