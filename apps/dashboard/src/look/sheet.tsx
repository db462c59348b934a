import { type ReactNode, useEffect, useRef } from 'react';
import type { CombinedError } from 'urql';
import { useTranslations } from 'use-intl';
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

  return (
    <dialog ref={dialog} className="sheet" aria-label={title} onClose={onClose}>
      <header className="spread">
        <h2 dir="auto">{title}</h2>
        <IconButton icon="cross" label={t('close')} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

interface FormSheetProps extends SheetProps {
  command: { pending: boolean; error: CombinedError | undefined };
  onSubmit: () => void;
  /** Names a step that cannot be taken back, in place of Save. */
  danger?: string;
}

export function FormSheet({ command, onSubmit, danger, children, ...sheet }: FormSheetProps): ReactNode {
  const t = useTranslations('form');
  return (
    <Sheet {...sheet}>
      <Form onSubmit={onSubmit}>
        {children}
        <Problem error={command.error} />
        <div className="pair">
          <Button onClick={sheet.onClose}>{t('cancel')}</Button>
          <Button type="submit" tone={danger ? 'danger' : 'primary'} disabled={command.pending}>
            {danger ?? t('save')}
          </Button>
        </div>
      </Form>
    </Sheet>
  );
}
