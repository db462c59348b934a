import type { ReactNode } from 'react';
import { EntrySheet } from '../../../box/entry-sheet';
import { Facts } from '../../../box/facts';
import { useMembership } from '../../../frame/membership';
import { Caption } from '../../../look/button';
import { type Box, type BoxEntry, useBoxEdit } from './box';
import { EntryFields } from './entry-fields';

interface EntryRowProps {
  box: Box;
  name: string;
  entry: BoxEntry;
  /** What to send of the form, if not all of it. */
  entryOf?: (entry: BoxEntry) => BoxEntry;
  children: ReactNode;
}

export function EntryRow({ box, name, entry, entryOf = (all) => all, children }: EntryRowProps): ReactNode {
  const { canWrite } = useMembership();
  const edit = useBoxEdit();
  return (
    <li className="row">
      <Caption title={name} detail={<Facts>{children}</Facts>} />
      {canWrite && (
        <EntrySheet name={name} edit={edit} initial={entry} entryOf={entryOf}>
          {(value, onChange) => <EntryFields box={box} entry={value} onChange={onChange} />}
        </EntrySheet>
      )}
    </li>
  );
}

/** Undefined for a value left alone, so that the box keeps its mark: a guess stays a guess. */
export function ifChanged<Value>(value: Value, before: Value): Value | undefined {
  return JSON.stringify(value) === JSON.stringify(before) ? undefined : value;
}
