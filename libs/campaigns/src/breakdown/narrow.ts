import type { CountedMeasure, Dimension, Game } from '@debrief/game';
import type { MomentFilter } from '../search/moment-filter';
import type { CountedPlay } from './counted-play';
import { personKey } from './groupings';

export interface Narrowing extends Pick<MomentFilter, 'span' | 'place' | 'result' | 'turn' | 'since' | 'until'> {
  readonly subjects: readonly string[];
  readonly person: string | null;
  /** By `playKey`, the moments that meet the filter's kinds, events and players. Null if it has none of those. */
  readonly moments: ReadonlyMap<string, ReadonlySet<number>> | null;
}

export function playKey({ campaign, span }: Pick<CountedPlay, 'campaign' | 'span'>): string {
  return `${campaign}/${span}`;
}

/** A game with only the people, characters, turns and counts that a filter asks for. Undefined if it does not fit. */
export function narrow(game: Game, play: CountedPlay, narrowing: Narrowing): CountedPlay | undefined {
  const { subjects, person, turn } = narrowing;
  const moments = narrowing.moments?.get(playKey(play));
  if (!fits(play, narrowing) || (narrowing.moments && !moments)) return undefined;

  const isAsked = (character: string | null): boolean => !subjects.length || subjects.includes(character ?? '');
  const people = play.people.filter(
    ({ name, character }) => isAsked(character) && (person === null || personKey(name) === personKey(person)),
  );
  const characters = play.characters.filter(
    (id) => isAsked(id) && (person === null || people.some(({ character }) => character === id)),
  );
  if ((person !== null && !people.length) || (subjects.length && !characters.length)) return undefined;

  const isPersonal = (measure: CountedMeasure): boolean =>
    (person !== null || subjects.length > 0) && !!game.statistics.counted[measure]?.includes('character');
  const hasTurns = (measure: CountedMeasure): boolean =>
    play.counts.every((count) => count.measure !== measure || count.turn !== null);
  return {
    ...play,
    people,
    characters,
    turns: turn ? [turn] : play.turns,
    tracked: play.tracked.filter((each) => (characters.length || !isPersonal(each)) && (!turn || hasTurns(each))),
    counts: play.counts.filter(
      (count) =>
        (!isPersonal(count.measure) || characters.includes(count.character ?? '')) &&
        (!turn || count.turn === turn) &&
        (moments?.has(count.moment) ?? true),
    ),
  };
}

function fits(play: CountedPlay, { span, place, result, turn, since, until }: Narrowing): boolean {
  const at = Date.parse(play.at ?? '');
  const isDecided = play.result === 'won' || play.result === 'lost';
  return (
    (!span || play.span === span) &&
    (!place || play.mission?.id === place) &&
    (!result || (isDecided && idsOf(play, result.dimension).includes(result.id))) &&
    (!turn || play.turns.includes(turn)) &&
    (!since || at >= since.getTime()) &&
    (!until || at < until.getTime())
  );
}

function idsOf(play: CountedPlay, dimension: Dimension): readonly (string | undefined)[] {
  if (dimension === 'character') return play.characters;
  return [dimension === 'operation' ? play.operation : play[dimension]?.id];
}
