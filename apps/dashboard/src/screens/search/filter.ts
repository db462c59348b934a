import { useSearchParams } from 'react-router';
import type { Schema } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import type { GameName } from '../../navigation/game-name';
import { IN_PLACE } from '../../navigation/in-place';
import { gamePath } from '../../navigation/paths';

const fields = ['kind', 'subject', 'player', 'span', 'place', 'turn', 'since', 'until', 'by', 'result'] as const;

/** A filter as it stands in the address. Days are local ones, and both count. */
export type SearchFilter = Partial<Record<(typeof fields)[number], string>>;

export const dimensions = ['OPERATION', 'MISSION', 'DIFFICULTY', 'CHARACTER'] as const satisfies Schema<'Dimension'>[];

const queryOf = (asked: SearchFilter): string =>
  `?${new URLSearchParams(Object.entries(asked).filter(([, value]) => value)).toString()}`;

export function useSearchFilter(): [SearchFilter, (asked: SearchFilter) => void] {
  const [params, setParams] = useSearchParams();
  const asked = Object.fromEntries(
    fields.flatMap((field) => (params.get(field) ? [[field, params.get(field) ?? '']] : [])),
  );
  return [asked, (changed) => setParams(queryOf(changed), IN_PLACE)];
}

/** The start of a local day, or of one so many days later. */
export function dayStart(day: string | undefined, later = 0): string | undefined {
  const date = new Date(`${day ?? ''}T00:00`);
  date.setDate(date.getDate() + later);
  return date.getFullYear() < 9999 ? date.toISOString() : undefined;
}

export function filterOf(asked: SearchFilter, kinds: readonly { id: Schema<'MomentKind'> }[]): Schema<'MomentFilter'> {
  const count = (text = ''): number | undefined => (/^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined);
  const list = (id: string | undefined): string[] => (id ? [id] : []);
  const dimension = dimensions.find((it) => it === asked.by);
  return {
    kinds: kinds.flatMap(({ id }) => (id === asked.kind ? id : [])),
    subjects: list(asked.subject),
    players: list(asked.player),
    span: count(asked.span),
    place: asked.place,
    turn: count(asked.turn),
    since: dayStart(asked.since),
    until: dayStart(asked.until, 1),
    result: dimension && asked.result ? { dimension, id: asked.result } : undefined,
  };
}

/** Gives the address of the moments behind a figure. */
export function useMomentsPath(game: GameName): (asked: SearchFilter) => string {
  const { squadId } = useMembership();
  return (asked) => gamePath(squadId, game.slug, 'moments') + queryOf(asked);
}
