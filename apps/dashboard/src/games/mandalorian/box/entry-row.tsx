import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { EntrySheet } from '../../../box/entry-sheet';
import { useMembership } from '../../../frame/membership';
import type { Schema } from '../../../graphql/graphql';
import { Caption } from '../../../look/button';
import { SourceMark } from '../../../look/marks';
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
  const t = useTranslations('mandalorian.box');
  const { canWrite } = useMembership();
  const edit = useBoxEdit();
  return (
    <li className="row">
      <Caption title={name} detail={<span className="sourced-facts">{children}</span>} />
      {canWrite && (
        <EntrySheet title={t('correct', { name })} edit={edit} initial={entry} entryOf={entryOf}>
          {(value, onChange) => <EntryFields box={box} entry={value} onChange={onChange} />}
        </EntrySheet>
      )}
    </li>
  );
}

export function Fact({ source, children }: { source: Schema<'Source'>; children: ReactNode }): ReactNode {
  return (
    <span>
      {children} <SourceMark source={source} />
    </span>
  );
}

/** Undefined for a value left alone, so that the box keeps its mark: a guess stays a guess. */
export function ifChanged<Value>(value: Value, before: Value): Value | undefined {
  return JSON.stringify(value) === JSON.stringify(before) ? undefined : value;
}
