import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Caption, DialogButton } from '../../ui';

export function CorrectButton({ dialog }: { dialog: (close: () => void) => ReactNode }): ReactNode {
  const t = useTranslations();

  return (
    <DialogButton icon="pencil" dialog={dialog}>
      <Caption title={t('table.correct')} detail={t('timeline.amend.correctHint')} />
    </DialogButton>
  );
}
