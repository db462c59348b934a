import {
  findTerm,
  refuseAt,
  findOrAddOwn,
  type BoxDraft,
  type OwnId,
  type Place,
  type Steps,
  type Term,
} from '@debrief/game';
import { say } from '../../locales/say';
import { countIds, type CountId, type OwnKind } from '../../model/box';
import type { BoxEvent } from '../../model/box-entries';
import { characterName, type Character } from '../../model/characters';
import { missionName, type MissionId } from '../../model/missions';
import type { Mandalorian } from '../game-types';
import type { BoxFile } from './file-shape';
import { abilityTerms, characterTerms } from './terms';
import { threatEnterer } from './threats';

type Draft = BoxDraft<Mandalorian>;
type ItemOf<Part extends 'characters' | 'missions'> = NonNullable<BoxFile[Part]>[number];

/** What others refer to by name is entered first. */
export function* loadFile(draft: Draft, file: BoxFile): Steps<BoxEvent> {
  const addOwn = <Kind extends OwnKind>(
    kind: Kind,
    item: { name: string; note?: string },
  ): Steps<BoxEvent, OwnId<Kind>> => findOrAddOwn(draft, draft.state.own, { kind, ...item });
  for (const board of file.boards ?? []) yield* addOwn('board', board);
  for (const ability of file.abilities ?? []) yield* addOwn('ability', ability);
  for (const [index, item] of (file.characters ?? []).entries())
    yield* loadCharacter(draft, item, `characters › ${index + 1}`);
  for (const [index, item] of (file.missions ?? []).entries())
    yield* loadMission(draft, item, `missions › ${index + 1}`);

  const [enterThreat, abilities] = [threatEnterer(draft), abilityTerms(draft.state)];
  for (const { abilities: written = [], ...threat } of file.threats ?? [])
    yield* enterThreat(threat.name, { ...threat, abilities: yield* idsOf(threat.name, abilities, written) });
  if (file.childCards) yield* draft.enter(say('ma.name.child'), { childCards: file.childCards });

  const counts = countIds.flatMap((id): { id: CountId; value: number }[] => {
    const value = file.counts?.[id];
    return value === undefined ? [] : [{ id, value }];
  });
  for (const { copies, ...card } of file.planningCards ?? []) {
    const id = yield* addOwn('planning', card);
    if (copies !== undefined) counts.push({ id, value: copies });
  }
  if (counts.length) yield* draft.enter('counts', { counts });
}

function* loadCharacter(
  draft: Draft,
  { id: given, name, note, ...values }: ItemOf<'characters'>,
  at: string,
): Steps<BoxEvent> {
  if (given && (name ?? note)) yield* refuseAt(at, say('ma.file.id-or-name'));
  // A character that one squad added as its own may be one that a later release ships.
  const shipped = given ?? findTerm(characterTerms({ ...draft.state, own: [] }), name ?? '');
  const id: Character =
    shipped ??
    (yield* name
      ? findOrAddOwn(draft, draft.state.own, { kind: 'character' as const, name, note })
      : refuseAt(at, say('ma.file.id-or-name')));
  const place = name ?? characterName(id);
  yield* draft.once(place, 'sheet', id);
  if (Object.keys(values).length) yield* draft.enter(place, { character: { id, ...values } });
}

function* loadMission(
  draft: Draft,
  { id: given, name, kind, note, ...values }: ItemOf<'missions'>,
  at: string,
): Steps<BoxEvent> {
  if (given && (name ?? kind ?? note)) yield* refuseAt(at, say('ma.file.id-or-kind'));
  const id: MissionId =
    given ??
    (yield* name && kind
      ? findOrAddOwn(draft, draft.state.own, { kind, name, note })
      : refuseAt(at, say('ma.file.id-or-kind')));
  const place = name ?? missionName({ mission: id });
  yield* draft.once(place, 'sheet', id);
  if (!Object.keys(values).length) return;
  const characters = characterTerms(draft.state);
  const cast = values.cast && (yield* idsOf(place, characters, values.cast));
  const [required] = yield* idsOf(place, characters, values.required ? [values.required] : []);
  yield* draft.enter(place, { mission: { id, ...values, cast, required } });
}

function* idsOf<Id extends string>(
  place: Place,
  terms: readonly Term<Id>[],
  names: readonly string[],
): Steps<never, Id[]> {
  const ids: Id[] = [];
  for (const name of names)
    ids.push(findTerm(terms, name) ?? (yield* refuseAt(place, say('ma.file.unknown', { name }))));
  return ids;
}
