import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Command } from '../../api/use-command';
import { Button, FormDialog } from '../../ui';

interface AssumedValuesDialogProps<Entry> {
  edit: Command<unknown, Entry>;
  /** What the fields say now. */
  entries: readonly Entry[];
  /** Once the entries are saved, or players skip them. */
  onBegin: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks for the guesses that a live log is about to rely on. */
export function AssumedValuesDialog<Entry>({
  edit,
  entries,
  onBegin,
  onClose,
  children,
}: AssumedValuesDialogProps<Entry>): ReactNode {
  const t = useTranslations('box.briefing');

  function save([entry, ...rest]: readonly Entry[]): void {
    if (entry) edit.send(entry, () => save(rest));
    else onBegin();
  }

  return (
    <FormDialog
      title={t('title')}
      submit={t('confirm')}
      command={edit}
      onClose={onClose}
      onSubmit={() => save(entries)}
    >
      <p className="hint">{t('hint')}</p>
      {children}
      <Button tone="quiet" waiting={edit.pending} onClick={onBegin}>
        {t('skip')}
      </Button>
    </FormDialog>
  );
}
