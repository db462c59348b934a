import { currentName, withoutForgottenNames, type Squad } from '@debrief/squads';
import type { ImportDetails } from './import-details';
import { distinctPeople, type Participant, type PlayDetails } from './play-details';

type Names = Pick<Squad, 'nameChanges'>;

export function currentPeople(squad: Names, people: readonly Participant[], namedAt: string): Participant[] {
  return people.flatMap((person) => {
    const name = currentName(squad, person.name, namedAt);
    return name === null ? [] : { ...person, name };
  });
}

/** Details as they read now: a member who was renamed has their new name, and a person who was forgotten is left out. */
export function withCurrentNames(squad: Names, details: PlayDetails, describedAt: string): PlayDetails {
  if (!squad.nameChanges.length) return details;
  const people = currentPeople(squad, details.people, describedAt);
  const note = details.note && withoutForgottenNames(squad, details.note, describedAt);
  return { ...details, people: distinctPeople(people), note };
}

/** What was stored, less the people who have been forgotten since. */
export function detailsWithoutForgotten(squad: Names, details: PlayDetails, at: string): PlayDetails {
  const people = details.people.filter(({ name }) => currentName(squad, name, at) !== null);
  return { ...details, people, note: details.note && withoutForgottenNames(squad, details.note, at) };
}

/** A play log tells of the past, so it loses every name that has been forgotten, or those forgotten `since` a day. */
export function importWithoutForgotten(squad: Names, imported: ImportDetails, since = ''): ImportDetails {
  const names = imported.names.filter((name) => currentName(squad, name, since) !== null);
  return { ...imported, names, comment: imported.comment && withoutForgottenNames(squad, imported.comment, since) };
}
