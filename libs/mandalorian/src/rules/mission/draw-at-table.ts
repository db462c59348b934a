import { digitalDecks } from '../../state/mission';
import type { Play, Rule } from '../rule';
import { requireMission } from '../tasks';

/**
 * Real cards take over from the digital decks for the rest of the mission. Motivations that Debrief has dealt stay its
 * own, since nobody at the table knows which cards are left of that deck.
 */
export function* drawAtTable({ state }: Play): Rule {
  yield* requireMission(state);
  const dealt = Object.keys(state.draws).some((source) => source.startsWith('motivations/'));
  const decks = digitalDecks(state).filter((deck) => deck !== 'motivations' || !dealt);
  yield { type: 'TableDrawsBegan', mission: state.missions.length, decks };
}
