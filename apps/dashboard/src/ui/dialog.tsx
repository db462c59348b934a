import {
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useTranslations } from 'use-intl';
import type { CommandStatus } from '../api/use-command';
import { Button, IconButton } from './button';
import { closeOnBack } from './close-on-back';
import { Form } from './fields';
import { ErrorNote } from './loaded';
import { Note } from './marks';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const t = useTranslations('form');
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back only to the opener of a dialog that closes, not of one that is removed.
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, []);
  useEffect(() => (dialog.current ? closeOnBack(dialog.current) : undefined), []);

  // React passes a dialog's events up to the dialog that it was opened from.
  function closeIfOwn({ target, currentTarget }: SyntheticEvent): void {
    if (target === currentTarget) onClose();
  }

  // A tap on the backdrop is a click on the dialog itself. A form stays, so that a slip loses nothing typed.
  function closeIfAbove({ target, currentTarget, clientY }: MouseEvent<HTMLDialogElement>): void {
    const above = target === currentTarget && clientY < currentTarget.getBoundingClientRect().top;
    if (above && !currentTarget.querySelector('form')) currentTarget.close();
  }

  return (
    <dialog ref={dialog} className="dialog" aria-label={title} onClose={closeIfOwn} onClick={closeIfAbove}>
      <header className="spread">
        <h2 dir="auto">{title}</h2>
        <IconButton icon="cross" label={t('close')} onClick={() => dialog.current?.close()} />
      </header>
      <div className="stack">{children}</div>
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  command: CommandStatus;
  onSubmit: () => void;
  /** In place of Save. */
  submit?: string;
  /** Names a step that cannot be taken back, in place of Save. */
  danger?: string;
}

export function FormDialog({ command, onSubmit, submit, danger, children, ...sheet }: FormDialogProps): ReactNode {
  const t = useTranslations();
  return (
    <Dialog {...sheet}>
      <Form onSubmit={onSubmit}>
        {children}
        <div className="dialog-foot pair">
          <ErrorNote error={command.error} />
          {command.queued && <Note>{t('outbox.kept')}</Note>}
          <Button onClick={sheet.onClose}>{t('form.cancel')}</Button>
          <Button type="submit" tone={danger ? 'danger' : 'primary'} waiting={command.pending}>
            {danger ?? submit ?? t('form.save')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

type DialogButtonProps = ComponentProps<typeof Button> & {
  /** Makes it an icon button, with this name. */
  label?: string;
  dialog: (close: () => void) => ReactNode;
};

export function DialogButton({ label, dialog, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const opener = { ...button, onClick: () => setOpen(true) };

  return (
    <>
      {label ? <IconButton label={label} {...opener} /> : <Button {...opener} />}
      {open && dialog(() => setOpen(false))}
    </>
  );
}
