import type { GameId } from '@debrief/game';
import type { Participant, PlayDetails } from '../play-details';
import type { RecentPlay } from '../projections/play-details-rows';

export interface RecordedTimes {
  readonly began: string;
  readonly ended: string;
}

/** What a form starts from. None of it counts until players save it. */
export interface SuggestedDetails extends Omit<PlayDetails, 'note'> {
  /** Everyone who played lately, the latest first. */
  readonly names: readonly string[];
}

const MINUTE_MS = 60_000;
/** A log that took less was entered afterwards, and one that took more was left open. */
const PLAUSIBLE_MINUTES = { least: 10, most: 360 };
/** Games that are entered this soon after one was given a date are likely to be of the same evening. */
const CATCHING_UP_MINUTES = 30;

export function suggestDetails(
  recent: readonly RecentPlay[],
  game: GameId,
  cast: readonly string[],
  { began, ended }: RecordedTimes,
): SuggestedDetails {
  const minutesUntilEnd = (from: string): number => Math.round((Date.parse(ended) - Date.parse(from)) / MINUTE_MS);
  const ofGame = recent.filter((play) => play.game === game);
  const lastTime = [...ofGame, ...recent].find(({ details }) => details.people.length);
  const elapsed = minutesUntilEnd(began);
  const timed = elapsed >= PLAUSIBLE_MINUTES.least && elapsed <= PLAUSIBLE_MINUTES.most;
  const [justDescribed] = recent
    .filter(({ describedAt }) => Math.abs(minutesUntilEnd(describedAt)) <= CATCHING_UP_MINUTES)
    .sort((one, other) => other.describedAt.localeCompare(one.describedAt));
  return {
    date: timed ? null : (justDescribed?.details.date ?? null),
    people: recast(lastTime?.details.people ?? [], cast),
    minutes: timed ? elapsed : (ofGame.find(({ details }) => details.minutes)?.details.minutes ?? null),
    names: [...new Set(recent.flatMap(({ details }) => details.people.map(({ name }) => name)))],
  };
}

/** People keep their characters where they can. The others take those that are left, in order. */
function recast(people: readonly Participant[], cast: readonly string[]): Participant[] {
  const kept = people.filter(({ character }) => cast.includes(character ?? ''));
  const free = cast.filter((id) => kept.every(({ character }) => character !== id));
  const others = new Set(people.map(({ name }) => name).filter((name) => kept.every((each) => each.name !== name)));
  return [...kept, ...[...others].map((name, place) => ({ name, character: free[place] ?? null }))];
}
