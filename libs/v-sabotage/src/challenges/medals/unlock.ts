import { deepEqual, type SquadContext } from '@debrief/game';
import type { Event } from '../../model/events';
import type { Campaign, MedalCards } from '../../model/state';
import type { VSabotage } from '../../rules/game-types';
import { medalCardsInBox } from '../../state/xp-decks';
import { medalTrack } from './track';

/** vs.medal.unlock: the decks of a game in XP mode hold the cards of the medals that the squad has now. */
export function unlockMedalCards(state: Campaign, context: SquadContext<VSabotage>): Event[] {
  if (state.status !== 'playing' || !state.setUp.modes.includes('xp')) return [];
  return medalTrack(context).flatMap(({ rank: medal, earned, cards: { source } }): Event[] => {
    const added = state.medalCards.find((each) => each.medal === medal && !each.withdrawn);
    if (!(context.rewards?.includes(medal) ?? earned)) return added ? [{ type: 'MedalCardsRemoved', medal }] : [];
    const cards = medalCardsInBox(state, context.box, medal);
    // An assumed list is empty only because nobody has entered the card's name yet.
    const due = added ? cards.length > added.cards.length : cards.length > 0 || source === 'assumed';
    if (due) return [{ type: 'MedalCardsAdded', medal, cards, place: placeOf(state, added) }];
    return added && !deepEqual(added.cards, cards) ? [{ type: 'MedalCardsCorrected', medal, cards }] : [];
  });
}

/** A card that is named late has been in the real deck all along, and is still on top only if nothing was drawn. */
function placeOf(state: Campaign, added: MedalCards | undefined): MedalCards['place'] {
  if (!added) return state.terrains.every(({ log }) => log === 'none') ? 'shuffled' : 'on-top';
  const drawn = state.terrains.some(({ status, objectivesDone }) => status === 'in-play' && objectivesDone > 0);
  return drawn || added.after !== state.lastWon ? 'shuffled' : added.place;
}
