import './box.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { type EntryForm, EntrySheet } from '../../../box/entry-sheet';
import { type BoxEntry, useBoxEdit } from './box';

export function EntryEditor<Value extends object>({
  name,
  ...form
}: EntryForm<Value, BoxEntry> & { name: string }): ReactNode {
  const t = useTranslations('vSabotage.box');
  return <EntrySheet title={t('correct', { name })} edit={useBoxEdit()} {...form} />;
}
