import { digitalDecks } from '../../state/mission';
import type { Play, Rule } from '../rule';
import { requireMission } from '../tasks';

/**
 * Real cards take over from the digital decks for the rest of the mission. Motivations that Debrief has dealt stay its
 * own, since nobody at the table knows which cards are left of that deck.
 */
export function* drawAtTable({ state }: Play): Rule {
  const { motivationsDealt } = yield* requireMission(state);
  const decks = digitalDecks(state).filter((deck) => deck !== 'motivations' || !motivationsDealt);
  yield { type: 'TableDrawsBegan', mission: state.missions.length, decks };
}
