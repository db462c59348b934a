import { createContext, use } from 'react';
import type { Command } from '../graphql/use-command';
import type { ActionValue, Menu, Option } from './menus';

/** Plays actions, and offers the override wherever one would pass a refusal. */
export interface Controls extends Command<unknown, ActionValue> {
  choose: (option: Option, number?: number) => void;
  /** Plays its only option if there is nothing to ask; otherwise shows its sheet. */
  open: (menu: Menu) => void;
  clearError: () => void;
}

export const ControlsContext = createContext<Controls | undefined>(undefined);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error('This belongs inside a ControlsProvider');
  return controls;
}
