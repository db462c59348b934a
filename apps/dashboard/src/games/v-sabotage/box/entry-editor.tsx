import './box.css';
import type { ReactNode } from 'react';
import { type EntryForm, EntrySheet } from '../../../box/entry-sheet';
import { type BoxEntry, useBoxEdit } from './box';

export function EntryEditor<Value extends object>(form: EntryForm<Value, BoxEntry> & { name: string }): ReactNode {
  return <EntrySheet edit={useBoxEdit()} {...form} />;
}
