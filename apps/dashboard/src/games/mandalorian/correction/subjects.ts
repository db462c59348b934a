import type { Schema } from '../../../api/graphql';
import type { Subject } from '../../../components/table/correction-form';
import type { Board } from '../model/state';

type Values = Schema<'MandalorianCorrection'>;

export function subjectsOf({ figures, enemies, slots, seats, beacon }: Board, tableName: string): Subject<Values>[] {
  const subjects: Omit<Subject<Values>, 'id'>[] = [
    ...figures
      .filter(({ condition }) => condition === 'ACTIVE')
      .map(({ character, damage, abilityReady, planning }) => ({
        name: character.name,
        address: { character: character.id },
        logged: {
          damage,
          abilityUsed: abilityReady === null ? null : !abilityReady,
          planning: planning.map(({ id }) => id),
        },
      })),
    ...enemies.map(({ name, number, damage, disrupt }) => ({
      name,
      address: { enemy: number },
      logged: { damage, disrupt },
    })),
    ...slots.map(({ name, id, disrupt }) => ({ name, address: { slot: id }, logged: { disrupt } })),
    { name: tableName, address: {}, logged: { beacon, seat: seats.find(({ current }) => current)?.number } },
  ];
  return subjects.map((subject) => ({ ...subject, id: subject.name }));
}
