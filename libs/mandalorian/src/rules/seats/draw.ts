import { drawFrom } from '@debrief/game';
import type { Play, Rule } from '../rule';

/**
 * A secret draw names its seat, and depends on who holds the seats. So nobody learns another's card by going back
 * and taking that seat, or by drawing first.
 */
export function* draw<Item>({ state, random }: Play, source: string, items: readonly Item[]): Rule<Item | undefined> {
  const holders = state.seats.map(({ member }) => member).join();
  yield { type: 'Drew', source };
  return drawFrom(random, `${holders}/${source}`, state.draws[source] ?? 0, items, state.missions.length);
}
