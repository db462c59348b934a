import './table.css';
import { type ReactNode, useState } from 'react';
import { overridableRefusal } from '../graphql/client';
import type { Command } from '../graphql/use-command';
import { type Controls, ControlsContext } from './controls';
import { MenuSheet } from './menu-sheet';
import { actionOf, type ActionValue, type Menu, type Option } from './menus';
import { OverrideSheet } from './override-sheet';

interface ControlsProviderProps {
  play: Command<unknown, ActionValue>;
  menus: readonly Menu[];
  actors: readonly { id: string; name: string }[];
  /** The ids of the menus that one stray tap must not play. */
  destructive: readonly string[];
  children: ReactNode;
}

interface Attempt {
  action: ActionValue;
  onDone?: (data: unknown) => unknown;
  /** Known beforehand, so the action was not sent. */
  refusal?: string;
}

export function ControlsProvider({ play, menus, actors, destructive, children }: ControlsProviderProps): ReactNode {
  const [openKey, setOpenKey] = useState<string>();
  const [attempt, setAttempt] = useState<Attempt>();
  const opened = menus.find(({ key }) => key === openKey);
  if (openKey && !opened) setOpenKey(undefined);
  const error = attempt && !attempt.refusal ? play.error : undefined;
  const refusal = attempt?.refusal ?? overridableRefusal(error);
  const clearError = (): void => setAttempt(undefined);

  function send(action: ActionValue, onDone?: Attempt['onDone']): void {
    setAttempt({ action, onDone });
    play.send(action, onDone);
  }

  function choose(option: Option, number?: number): void {
    const action = actionOf(option, number);
    setOpenKey(undefined);
    if (option.refusal) setAttempt({ action, refusal: option.refusal.message });
    else send(action);
  }

  function open({ key, id, options: [only, other] }: Menu): void {
    if (only && !other && !only.ask && !destructive.includes(id)) choose(only);
    else setOpenKey(key);
  }

  const controls: Controls = { pending: play.pending, error, send, choose, open, clearError };
  return (
    <ControlsContext value={controls}>
      {children}
      {opened && (
        <MenuSheet
          menu={opened}
          actor={actors.find(({ id }) => id === opened.actor)?.name}
          destructive={destructive.includes(opened.id)}
          onClose={() => setOpenKey(undefined)}
        />
      )}
      {attempt && refusal && (
        <OverrideSheet
          refusal={refusal}
          onClose={clearError}
          onOverride={(note) => send({ override: { action: attempt.action, note } }, attempt.onDone)}
        />
      )}
    </ControlsContext>
  );
}
