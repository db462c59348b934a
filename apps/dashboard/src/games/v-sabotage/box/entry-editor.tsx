import './box.css';
import type { ReactNode } from 'react';
import { EntryDialog, type EntryForm } from '../../../components/box/entry-dialog';
import { type BoxEntry, useBoxEdit } from './box';

export function EntryEditor<Value extends object>(form: EntryForm<Value, BoxEntry> & { name: string }): ReactNode {
  return <EntryDialog edit={useBoxEdit()} {...form} />;
}
