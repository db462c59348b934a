import { useMessages } from 'use-intl';
import type { Command } from '../graphql/use-command';
import { type Outbox, type Shown, useOutbox } from './use-outbox';

export interface Playing<Action> extends Command<unknown, Action>, Pick<Outbox, 'busy' | 'waiting'> {
  /** The label names the action until the server has it. */
  send: (action: Action, onDone?: (data?: unknown) => unknown, label?: string) => void;
}

export function usePlaying<Action extends Record<string, unknown>>(campaign: Shown): Playing<Action> {
  const { post, ...progress } = useOutbox(campaign);
  const names = useMessages().outbox.action;
  const nameOf = (action: Action): string => Object.entries(names).find(([kind]) => kind in action)?.[1] ?? names.other;
  return {
    ...progress,
    send: (action, onDone, label) => post({ kind: 'play', action }, label ?? nameOf(action), onDone),
  };
}
