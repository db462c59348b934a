import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button, Caption } from '../../look/button';

export function CorrectButton({ sheet }: { sheet: (close: () => void) => ReactNode }): ReactNode {
  const t = useTranslations();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="pencil" onClick={() => setOpen(true)}>
        <Caption title={t('table.correct')} detail={t('timeline.amend.correctHint')} />
      </Button>
      {open && sheet(() => setOpen(false))}
    </>
  );
}
