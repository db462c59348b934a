import type { Sourced } from '@debrief/game';
import { characterSheet, missionSheet, type Box, type CountId } from '../../model/box';
import type { BoxEntry } from '../../model/box-entries';
import { countOf, countsIn } from '../../model/contents';
import type { Choices, DrawSource } from '../../model/missions';

/** The guesses that a live log of this mission would rely on, as entries that would confirm them. */
export function assumedEntries(box: Box, { mission, difficulty, characters, digital }: Choices): BoxEntry[] {
  const dealsSkills = digital.includes('skills');
  const side = difficulty === 'novice' ? 'noviceHealth' : 'health';
  const { extraSlots, child, required } = missionSheet(box, mission);
  const sheets = characters.map((id) => {
    const sheet = characterSheet(box, id);
    return { id, ...guess(side, sheet[side]), ...(dealsSkills && guess('cards', sheet.cards)) };
  });
  const missionEntry = {
    id: mission,
    ...guess('extraSlots', extraSlots),
    ...guess('child', child),
    ...guess('required', required),
  };
  const counts = countsIn(box)
    .filter((id) => isAssumed(countOf(box, id)) && digital.includes(deckOf(id)))
    .map((id) => ({ id, value: countOf(box, id).value }));

  return [
    ...sheets.filter(asksSomething).map((character) => ({ character })),
    ...(asksSomething(missionEntry) ? [{ mission: missionEntry }] : []),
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
