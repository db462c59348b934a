import { deepEqual, plain, type BoxDraft, type Place, type Steps } from '@debrief/game';
import type { BoxEntries, BoxEvent } from '../../model/box-entries';
import type { Mandalorian } from '../game-types';

type Token = BoxEntries['threat'];

const identityOf = ({ name, tier }: Token): string => `${tier ?? 'unmarked'} ${plain(name)}`;

const valuesOf = ({ classes, health, abilities, role }: Token): unknown => [
  [...new Set(classes)].sort(),
  health,
  [...new Set(abilities)].sort(),
  role ?? null,
];

/**
 * Enters the tokens of one list or file. A token corrects one of the same name and tier that the box had before, and a
 * copy of a token adds nothing. Two of one name that differ are two tokens.
 */
export function threatEnterer(draft: BoxDraft<Mandalorian>): (place: Place, token: Token) => Steps<BoxEvent> {
  const unmatched = new Set(draft.state.threats.map(({ id }) => id));
  return function* (place, token) {
    const namesakes = draft.state.threats.filter((each) => identityOf(each) === identityOf(token));
    const same = namesakes.find((each) => deepEqual(valuesOf(each), valuesOf(token)));
    const id = (same ?? namesakes.find((each) => unmatched.has(each.id)))?.id;
    if (id) unmatched.delete(id);
    if (!same) yield* draft.enter(place, { threat: { ...token, id } });
  };
}
