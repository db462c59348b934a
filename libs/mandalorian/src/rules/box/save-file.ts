import { countsToSave, ifAny, isOwn, nameInBox, ownId, toSave, type Sourced } from '@debrief/game';
import { characterSheet, missionSheet, type Box, type OwnKind, type SkillCard } from '../../model/box';
import { charactersIn, missionsIn, withEveryExpansion } from '../../model/contents';
import { missionKind } from '../../model/missions';
import type { BoxFile } from './file-shape';

interface OwnItem {
  readonly name: string;
  readonly note?: string;
}

/** The squad's own components go by name, since another box gives them other numbers. */
export function fileParts(box: Box): Omit<BoxFile, 'source'> {
  const own = box.own ?? [];
  const written = (id: string): string => nameInBox(own, id) ?? id;
  const itemOf = (id: string): OwnItem => ({
    name: written(id),
    note: own.find((each) => ownId(each) === id)?.note ?? undefined,
  });
  const idsOf = (kind: OwnKind): string[] => own.filter((each) => each.kind === kind).map(ownId);
  const counts = countsToSave(box.counts);
  return {
    characters: charactersIn(withEveryExpansion(box)).flatMap((id): NonNullable<BoxFile['characters']> => {
      const { health, noviceHealth, ability, cards } = characterSheet(box, id);
      const values = {
        health: toSave(health),
        noviceHealth: toSave(noviceHealth),
        ability: ability ?? undefined,
        cards: deckOf(cards),
      };
      return isOwn(id) ? [{ ...itemOf(id), ...values }] : ifAny({ id }, values);
    }),
    missions: missionsIn(withEveryExpansion(box)).flatMap((id): NonNullable<BoxFile['missions']> => {
      const sheet = missionSheet(box, id);
      const required = toSave(sheet.required);
      const values = {
        cast: toSave(sheet.cast)?.map(written),
        required: required && written(required),
        extraSlots: toSave(sheet.extraSlots),
        child: toSave(sheet.child),
      };
      return isOwn(id) ? [{ ...itemOf(id), kind: missionKind(id), ...values }] : ifAny({ id }, values);
    }),
    boards: idsOf('board').map(itemOf),
    planningCards: idsOf('planning').map((id) => ({ ...itemOf(id), copies: counts[id] })),
    abilities: idsOf('ability').map(itemOf),
    threats: box.threats.map(({ name, classes, health, abilities, tier, role }) => ({
      name,
      classes,
      health,
      abilities: abilities.length ? abilities.map(written) : undefined,
      tier: tier === 'unmarked' ? undefined : tier,
      role: role ?? undefined,
    })),
    childCards: deckOf(box.childCards),
    counts: Object.fromEntries(Object.entries(counts).filter(([id]) => !isOwn(id))),
  };
}

function deckOf(cards: Sourced<readonly SkillCard[]>): BoxFile['childCards'] {
  return toSave(cards)?.map(({ strength, tactical, slot, name }) => ({
    ...(tactical ? { tactical } : { strength }),
    slot,
    name: name ?? undefined,
  }));
}
