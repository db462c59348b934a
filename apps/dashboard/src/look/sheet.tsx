import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { Progress } from '../graphql/use-command';
import { Button, IconButton } from './button';
import { Form } from './fields';
import { Problem } from './loaded';

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const t = useTranslations('form');
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  // A tap on the backdrop is a click on the dialog itself. A form stays, so that a slip loses nothing typed.
  function closeIfAbove({ target, currentTarget, clientY }: MouseEvent<HTMLDialogElement>): void {
    const above = target === currentTarget && clientY < currentTarget.getBoundingClientRect().top;
    if (above && !currentTarget.querySelector('form')) currentTarget.close();
  }

  return (
    <dialog ref={dialog} className="sheet" aria-label={title} onClose={onClose} onClick={closeIfAbove}>
      <header className="spread">
        <h2 dir="auto">{title}</h2>
        <IconButton icon="cross" label={t('close')} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

interface FormSheetProps extends SheetProps {
  command: Progress;
  onSubmit: () => void;
  /** In place of Save. */
  submit?: string;
  /** Names a step that cannot be taken back, in place of Save. */
  danger?: string;
}

export function FormSheet({ command, onSubmit, submit, danger, children, ...sheet }: FormSheetProps): ReactNode {
  const t = useTranslations('form');
  return (
    <Sheet {...sheet}>
      <Form onSubmit={onSubmit}>
        {children}
        <div className="sheet-foot pair">
          <Problem error={command.error} />
          <Button onClick={sheet.onClose}>{t('cancel')}</Button>
          <Button type="submit" tone={danger ? 'danger' : 'primary'} disabled={command.pending}>
            {danger ?? submit ?? t('save')}
          </Button>
        </div>
      </Form>
    </Sheet>
  );
}
