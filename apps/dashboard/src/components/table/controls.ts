import { createContext, use } from 'react';
import type { CommandStatus } from '../../api/use-command';
import type { ActionValue, Menu, Option } from './menus';

/** Plays actions, and offers the override wherever one would pass a refusal. With the network down they queue up. */
export interface Controls extends CommandStatus {
  /** `onDone` runs once the action is saved, or at once if it has to wait. */
  send: (action: ActionValue, onDone?: () => unknown, label?: string) => void;
  choose: (option: Option, number?: number) => void;
  /** Plays its only option if there is nothing to ask; otherwise shows its dialog. */
  open: (menu: Menu) => void;
  /** It cannot be chosen just now. */
  isBlocked: (option: Option) => boolean;
  clearError: () => void;
}

export const ControlsContext = createContext<Controls | undefined>(undefined);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error('This belongs inside a ControlsProvider');
  return controls;
}
