import type { Schema } from '../../../graphql/graphql';
import type { Box, BoxEntry } from '../box/box';
import { cardsOf } from '../box/cards-field';
import type { Mission } from '../campaign/state';

const isAssumed = ({ source }: { source: Schema<'Source'> | null }): boolean => source === 'ASSUMED';

/** The guesses that a live log of this mission would rely on, as entries that would confirm them. */
export function assumedEntries(box: Box, { setup }: Mission): BoxEntry[] {
  const dealsSkills = setup.digital.includes('SKILLS');
  const sheet = box.missions.find(({ id }) => id === setup.mission);
  const side = setup.difficulty === 'NOVICE' ? 'noviceHealth' : 'health';

  const characters = box.characters
    .filter(({ character }) => setup.characters.some(({ id }) => id === character.id))
    .map((it) => ({
      id: it.character.id,
      ...(isAssumed(it[side]) && { [side]: it[side].value }),
      ...(dealsSkills && isAssumed(it.cards) && { cards: cardsOf(it.cards) }),
    }));
  const mission = sheet && {
    id: sheet.id,
    ...(isAssumed(sheet.extraSlots) && { extraSlots: sheet.extraSlots.value }),
    ...(isAssumed({ source: sheet.childSource }) && { child: sheet.child }),
    ...(isAssumed({ source: sheet.requiredSource }) && { required: sheet.required?.id }),
  };
  const counts = box.counts.filter((count) => isAssumed(count) && setup.digital.includes(deckOf(count.id)));
  const asksSomething = (entry: object): boolean => Object.keys(entry).length > 1;

  return [
    ...characters.filter(asksSomething).map((character) => ({ character })),
    ...(mission && asksSomething(mission) ? [{ mission }] : []),
    ...(dealsSkills && sheet?.child && isAssumed(box.childCards) ? [{ childCards: cardsOf(box.childCards) }] : []),
    ...(counts.length > 0 ? [{ counts: counts.map(({ id, value }) => ({ id, value })) }] : []),
  ];
}

/** A deck's cards are folded away, so one that nobody changed may not have been read. It stays assumed. */
export function withoutUntouchedDecks(entries: readonly BoxEntry[], offered: readonly BoxEntry[]): BoxEntry[] {
  return entries.flatMap((entry, index): BoxEntry[] => {
    const before = offered[index];
    if (!before || JSON.stringify(cardsIn(entry)) !== JSON.stringify(cardsIn(before))) return [entry];
    if ('character' in entry) return [{ character: { ...entry.character, cards: undefined } }];
    return 'childCards' in entry ? [] : [entry];
  });
}

function cardsIn(entry: BoxEntry): unknown {
  return 'character' in entry ? entry.character.cards : 'childCards' in entry && entry.childCards;
}

function deckOf(count: Schema<'MandalorianCountId'>): Schema<'MandalorianDrawSource'> {
  if (count === 'TRAITORS' || count === 'SPARE_MOTIVATIONS') return 'MOTIVATIONS';
  return count === 'MYSTERY_EVENTS' ? 'EVENTS' : 'PLANNING';
}
