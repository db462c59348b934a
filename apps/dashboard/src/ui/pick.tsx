import { type ReactNode, useId } from 'react';
import type { Refusal } from '../api/errors';
import { toggled } from '../data/toggled';
import { Choice, Choices } from './choice';

interface PickProps<Id> {
  legend: string;
  hint?: string;
  layout?: 'rows' | 'grid' | 'segments';
  options: readonly { id: Id; name: string; refusal?: Refusal | null }[];
}

export function PickOne<Id extends string | number>({
  options,
  chosen,
  onChange,
  ...field
}: PickProps<Id> & { chosen: Id | null | undefined; onChange: (chosen: Id) => void }): ReactNode {
  const group = useId();
  return (
    <Choices layout="grid" {...field}>
      {options.map(({ id, name, refusal }) => (
        <Choice
          key={id}
          group={group}
          label={name}
          refusal={refusal}
          checked={id === chosen}
          onChange={() => onChange(id)}
        />
      ))}
    </Choices>
  );
}

export function PickMany<Id extends string>({
  options,
  chosen,
  ordered,
  onChange,
  ...field
}: PickProps<Id> & { chosen: readonly Id[]; ordered?: boolean; onChange: (chosen: Id[]) => void }): ReactNode {
  return (
    <Choices layout="grid" {...field}>
      {options.map(({ id, name, refusal }) => (
        <Choice
          key={id}
          label={name}
          refusal={refusal}
          checked={chosen.includes(id)}
          order={ordered ? chosen.indexOf(id) + 1 : undefined}
          onChange={() => onChange(toggled(chosen, id))}
        />
      ))}
    </Choices>
  );
}

export const numbersUpTo = (most: number): { id: number; name: string }[] =>
  Array.from({ length: most }, (_, index) => ({ id: index + 1, name: String(index + 1) }));
