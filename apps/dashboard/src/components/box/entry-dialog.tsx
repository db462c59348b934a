import { type ReactNode, use, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Command } from '../../api/use-command';
import { FormDialog, IconButton } from '../../ui';
import { AfterBoxEdit } from './after-edit';

export interface EntryForm<Value, Entry> {
  initial: Value;
  /** Undefined when there is nothing to save. */
  entryOf: (value: Value) => Entry | undefined;
  children: (value: Value, onChange: (value: Value) => void) => ReactNode;
}

/** A pencil that opens a form on one entry of a game's box. */
export function EntryDialog<Value extends object, Entry>({
  name,
  edit,
  initial,
  entryOf,
  children,
}: EntryForm<Value, Entry> & { name: string; edit: Command<unknown, Entry> }): ReactNode {
  const t = useTranslations('box');
  const title = t('correct', { name });
  const [value, setValue] = useState<Value>();
  const close = (): void => setValue(undefined);
  const entry = value && entryOf(value);
  const after = use(AfterBoxEdit);

  function save(): void {
    if (entry) {
      edit.send(entry, close);
    } else {
      after?.(false);
      close();
    }
  }

  return (
    <>
      <IconButton icon="pencil" label={title} onClick={() => setValue(initial)} />
      {value && (
        <FormDialog title={title} command={edit} onClose={close} onSubmit={save}>
          {children(value, setValue)}
        </FormDialog>
      )}
    </>
  );
}
