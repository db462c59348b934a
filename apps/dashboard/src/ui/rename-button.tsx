import { type ReactNode, useState } from 'react';
import type { CommandStatus } from '../api/use-command';
import { IconButton } from './button';
import { FormDialog } from './dialog';
import { TextField } from './fields';

interface RenameButtonProps {
  title: string;
  label: string;
  name: string;
  command: CommandStatus;
  onRename: (name: string, close: () => void) => void;
}

export function RenameButton({ title, label, name, command, onRename }: RenameButtonProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const close = (): void => setTyped(undefined);

  return (
    <>
      <IconButton icon="pencil" label={title} onClick={() => setTyped(name)} />
      {typed !== undefined && (
        <FormDialog title={title} command={command} onClose={close} onSubmit={() => onRename(typed, close)}>
          <TextField label={label} value={typed} onChange={setTyped} required />
        </FormDialog>
      )}
    </>
  );
}
