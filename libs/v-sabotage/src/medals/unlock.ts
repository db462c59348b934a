import type { Context } from '@debrief/game';
import type { Campaign } from '../campaign/campaign';
import type { Event } from '../campaign/events';
import type { VSabotage } from '../types';
import { medalTrack } from './track';

/** vs.medal.unlock: the decks of a game in XP mode hold the cards of the medals that the squad has now. */
export function unlockMedalCards(state: Campaign, context: Context<VSabotage>): Event[] {
  if (state.status !== 'playing' || !state.setUp.modes.includes('xp')) return [];
  return medalTrack(context).flatMap(({ rank: medal, earned, cards }): Event[] => {
    const added = state.medalCards.filter((unlocked) => unlocked.medal === medal);
    if (!earned) return added.length ? [{ type: 'MedalCardsRemoved', medal }] : [];
    const missing = cards.value.filter(({ name }) => !added.some((it) => it.cards.some((card) => card.name === name)));
    // An assumed list is empty only because nobody has entered the card's name yet.
    const unnamed = cards.source === 'assumed' && !added.length;
    return missing.length || unnamed ? [{ type: 'MedalCardsAdded', medal, cards: missing }] : [];
  });
}
