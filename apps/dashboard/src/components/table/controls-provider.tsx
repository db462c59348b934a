import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { type Refusal, refusalOf } from '../../api/errors';
import type { VersionedCampaign } from '../../outbox/use-outbox';
import { type PlayCommand, usePlayCommand } from '../../outbox/use-play-command';
import { Dialog, FormDialog, Note, RefusalReason, TextField } from '../../ui';
import { type Controls, ControlsContext, useControls } from './controls';
import { actionOf, type ActionValue, isRefused, type Menu, type Option } from './menus';
import { OptionList } from './option-list';
import './console.css';

interface ControlsProviderProps {
  play: PlayCommand<ActionValue>;
  menus: readonly Menu[];
  actors: readonly { id: string; name: string }[];
  /** The ids of the menus that one stray tap must not play. */
  destructive: readonly string[];
  children: ReactNode;
}

interface Attempt {
  action: ActionValue;
  onDone?: () => unknown;
  label?: string;
  /** Known beforehand, so the action was not sent. */
  refusal?: Refusal;
}

/** Plays on a campaign. It follows the outbox here, so that a press redraws the controls and not the screen around them. */
export function CampaignControls({
  campaign,
  ...rest
}: Omit<ControlsProviderProps, 'play'> & { campaign: VersionedCampaign }): ReactNode {
  return <ControlsProvider play={usePlayCommand(campaign)} {...rest} />;
}

export function ControlsProvider(props: ControlsProviderProps): ReactNode {
  const { play, menus, actors, destructive, children } = props;
  const t = useTranslations('outbox.label');
  const [openKey, setOpenKey] = useState<string>();
  const [attempt, setAttempt] = useState<Attempt>();
  const opened = menus.find(({ key }) => key === openKey);
  if (openKey && !opened) setOpenKey(undefined);
  const error = attempt && !attempt.refusal ? play.error : undefined;
  const refusal = attempt?.refusal ?? refusalOf(error);
  const clearError = (): void => setAttempt(undefined);
  const nameOf = (actor: string | null): string | undefined => actors.find(({ id }) => id === actor)?.name;

  function send(action: ActionValue, onDone?: () => unknown, label?: string): void {
    const sent = { action, onDone: onDone && once(onDone), label };
    setAttempt(sent);
    play.send(action, sent.onDone, label);
  }

  useEffect(() => {
    if (play.queued && !error && !attempt?.refusal) attempt?.onDone?.();
  }, [play.queued, error, attempt]);

  function labelOf({ actor, menuLabel, label, ask, secret, menu }: Option, number: number | undefined): string {
    if (secret !== null) return t('secret');
    const saysAll = label.startsWith(menuLabel) || menu === 'answer' || menu === 'proceed';
    return [nameOf(actor), !saysAll && menuLabel, ask ? `${label} (${number ?? ask.least})` : label]
      .filter(Boolean)
      .join(' · ');
  }

  function choose(option: Option, number?: number): void {
    const [action, label] = [actionOf(option, number), labelOf(option, number)];
    setOpenKey(undefined);
    if (option.refusal) setAttempt({ action, label, refusal: { ...option.refusal, overridable: true } });
    else send(action, undefined, label);
  }

  function open({ key, id, options: [only, other] }: Menu): void {
    if (only && !other && !only.ask && !destructive.includes(id)) choose(only);
    else setOpenKey(key);
  }

  // The screen cannot move on while an answer waits, and the same answer again would go to a question nobody has seen.
  const isAnswered = ({ prompted, action }: Option): boolean =>
    prompted &&
    play.waiting.some(({ deed }) => deed.kind === 'play' && JSON.stringify(deed.action) === JSON.stringify(action));
  const isBlocked = (option: Option): boolean => play.busy || isAnswered(option);

  const controls: Controls = { pending: play.busy, error, send, choose, open, isBlocked, clearError };
  return (
    <ControlsContext value={controls}>
      {children}
      {opened && (
        <MenuDialog
          menu={opened}
          actor={nameOf(opened.actor)}
          destructive={destructive.includes(opened.id)}
          onClose={() => setOpenKey(undefined)}
        />
      )}
      {attempt && refusal?.overridable && (
        <OverrideDialog
          refusal={refusal}
          onClose={clearError}
          onOverride={(note) => send({ override: { action: attempt.action, note } }, attempt.onDone, attempt.label)}
        />
      )}
    </ControlsContext>
  );
}

function once(work: () => unknown): () => void {
  let done = false;
  return () => {
    if (!done) work();
    done = true;
  };
}

interface MenuDialogProps {
  menu: Menu;
  /** Whose it is, by name. */
  actor: string | undefined;
  destructive: boolean;
  onClose: () => void;
}

function MenuDialog({ menu, actor, destructive, onClose }: MenuDialogProps): ReactNode {
  const refusal = isRefused(menu) && menu.options[0]?.refusal;
  return (
    <Dialog title={actor ? `${actor} · ${menu.label}` : menu.label} onClose={onClose}>
      {refusal && (
        <Note>
          <RefusalReason refusal={refusal} />
        </Note>
      )}
      <OptionList options={menu.options} tone={destructive ? 'danger' : 'plain'} />
    </Dialog>
  );
}

interface OverrideDialogProps {
  refusal: Refusal;
  onOverride: (note: string | null) => void;
  onClose: () => void;
}

function OverrideDialog({ refusal, onOverride, onClose }: OverrideDialogProps): ReactNode {
  const t = useTranslations('table');
  const { pending } = useControls();
  const [note, setNote] = useState('');
  return (
    <FormDialog
      title={t('refused')}
      submit={t('override')}
      command={{ pending, error: undefined }}
      onClose={onClose}
      onSubmit={() => onOverride(note.trim() || null)}
    >
      <Note tone="bad">
        <RefusalReason refusal={refusal} />
      </Note>
      <p className="hint">{t('overrideHint')}</p>
      <TextField label={t('note')} value={note} onChange={setNote} />
    </FormDialog>
  );
}
