import type { ComponentProps, ReactNode } from 'react';
import type { CommandStatus } from '../api/use-command';
import { Button } from './button';
import { ErrorNote } from './loaded';

/** Waits while its command is on its way, and says below why it failed. */
export function CommandButton({
  command,
  ...button
}: ComponentProps<typeof Button> & { command: CommandStatus }): ReactNode {
  return (
    <>
      <Button waiting={command.pending} {...button} />
      <ErrorNote error={command.error} />
    </>
  );
}
