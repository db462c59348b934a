import type { Sourced } from '@debrief/game';
import type { Choices, DrawSource } from '../set-up/missions';
import { countIds, missionOf, sheetOf, type Box, type CountId } from './box';
import type { BoxEntry } from './entries';

/** The guesses that a live log of this mission would rely on, as entries that would confirm them. */
export function assumedEntries(box: Box, { mission, difficulty, characters, digital }: Choices): BoxEntry[] {
  const dealsSkills = digital.includes('skills');
  const side = difficulty === 'novice' ? 'noviceHealth' : 'health';
  const { extraSlots, child, required } = missionOf(box, mission);
  const sheets = characters.map((id) => {
    const sheet = sheetOf(box, id);
    return { id, ...guess(side, sheet[side]), ...(dealsSkills && guess('cards', sheet.cards)) };
  });
  const missionSheet = {
    id: mission,
    ...guess('extraSlots', extraSlots),
    ...guess('child', child),
    ...guess('required', required),
  };
  const counts = countIds
    .filter((id) => isAssumed(box.counts[id]) && digital.includes(deckOf(id)))
    .map((id) => ({ id, value: box.counts[id].value }));

  return [
    ...sheets.filter(asksSomething).map((character) => ({ character })),
    ...(asksSomething(missionSheet) ? [{ mission: missionSheet }] : []),
    ...(dealsSkills && child.value && isAssumed(box.childCards) ? [{ childCards: box.childCards.value }] : []),
    ...(counts.length ? [{ counts }] : []),
  ];
}

const isAssumed = ({ source }: Sourced<unknown>): boolean => source === 'assumed';

const asksSomething = (entry: object): boolean => Object.keys(entry).length > 1;

function guess(field: string, sourced: Sourced<unknown> | null): object {
  return sourced && isAssumed(sourced) ? { [field]: sourced.value } : {};
}

function deckOf(count: CountId): DrawSource {
  if (count === 'traitors' || count === 'spare-motivations') return 'motivations';
  return count === 'mystery-events' ? 'events' : 'planning';
}
