import type { Context } from '@debrief/game';
import type { Campaign, MedalCards } from '../campaign/campaign';
import type { Event } from '../campaign/events';
import type { VSabotage } from '../types';
import { medalTrack } from './track';

/** vs.medal.unlock: the decks of a game in XP mode hold the cards of the medals that the squad has now. */
export function unlockMedalCards(state: Campaign, context: Context<VSabotage>): Event[] {
  if (state.status !== 'playing' || !state.setUp.modes.includes('xp')) return [];
  return medalTrack(context).flatMap(({ rank: medal, earned, cards: { value, source } }): Event[] => {
    const added = state.medalCards.find((each) => each.medal === medal && !each.withdrawn);
    if (!(context.rewards?.includes(medal) ?? earned)) return added ? [{ type: 'MedalCardsRemoved', medal }] : [];
    // An assumed list is empty only because nobody has entered the card's name yet.
    const due = added ? value.length > added.cards.length : value.length > 0 || source === 'assumed';
    const cards = value.map(({ name, colour }, index) => ({ id: `medal-${medal}-${index + 1}`, name, colour }));
    return due ? [{ type: 'MedalCardsAdded', medal, cards, place: placeOf(state, added) }] : [];
  });
}

/** A card that is named late has been in the real deck all along, and is still on top only if nothing was drawn. */
function placeOf(state: Campaign, added: MedalCards | undefined): MedalCards['place'] {
  if (!added) return state.terrains.every(({ log }) => log === 'none') ? 'shuffled' : 'on-top';
  const drawn = state.terrains.some(({ status, objectivesDone }) => status === 'in-play' && objectivesDone > 0);
  return drawn || added.after !== state.lastWon ? 'shuffled' : added.place;
}
