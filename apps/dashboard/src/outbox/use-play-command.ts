import { useMessages } from 'use-intl';
import type { Command } from '../api/use-command';
import { type Outbox, useOutbox, type VersionedCampaign } from './use-outbox';

export interface PlayCommand<Action> extends Command<unknown, Action>, Pick<Outbox, 'busy' | 'waiting'> {
  /** The label names the action until the server has it. */
  send: (action: Action, onDone?: (data?: unknown) => unknown, label?: string) => void;
}

export function usePlayCommand<Action extends Record<string, unknown>>(
  campaign: VersionedCampaign,
): PlayCommand<Action> {
  const { post, ...progress } = useOutbox(campaign);
  const names = useMessages().outbox.action;
  const nameOf = (action: Action): string => Object.entries(names).find(([kind]) => kind in action)?.[1] ?? names.other;
  return {
    ...progress,
    send: (action, onDone, label) => post({ kind: 'play', action }, label ?? nameOf(action), onDone),
  };
}
