import './box.css';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { IconButton } from '../../../look/button';
import { FormSheet } from '../../../look/sheet';
import { type BoxEntry, useBoxEdit } from './box';

interface EntryEditorProps<Value> {
  name: string;
  initial: Value;
  /** Undefined when there is nothing to save. */
  entryOf: (value: Value) => BoxEntry | undefined;
  children: (value: Value, onChange: (value: Value) => void) => ReactNode;
}

export function EntryEditor<Value extends object>({
  name,
  initial,
  entryOf,
  children,
}: EntryEditorProps<Value>): ReactNode {
  const t = useTranslations('vSabotage.box');
  const edit = useBoxEdit();
  const [value, setValue] = useState<Value>();
  const title = t('correct', { name });
  const close = (): void => setValue(undefined);
  const entry = value && entryOf(value);

  return (
    <>
      <IconButton icon="pencil" label={title} onClick={() => setValue(initial)} />
      {value && (
        <FormSheet
          title={title}
          command={edit}
          onClose={close}
          onSubmit={() => (entry ? edit.send(entry, close) : close())}
        >
          {children(value, setValue)}
        </FormSheet>
      )}
    </>
  );
}
