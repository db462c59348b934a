import type { ReactNode } from 'react';
import { BoxRow } from '../../../components/box/box-row';
import { EntryDialog } from '../../../components/box/entry-dialog';
import { Facts } from '../../../components/box/facts';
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
  return (
    <BoxRow name={name} facts={<Facts>{children}</Facts>}>
      <EntryDialog name={name} edit={useBoxEdit()} initial={entry} entryOf={entryOf}>
        {(value, onChange) => <EntryFields box={box} entry={value} onChange={onChange} />}
      </EntryDialog>
    </BoxRow>
  );
}

/** Undefined for a value left alone, so that the box keeps its mark: a guess stays a guess. */
export function ifChanged<Value>(value: Value, before: Value): Value | undefined {
  return JSON.stringify(value) === JSON.stringify(before) ? undefined : value;
}
