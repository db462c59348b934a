import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { newCommandId } from '../api/unanswered';
import { useStored } from '../device/stored';
import { refusedDraw } from '../outbox/forecaster';
import { outbox } from '../outbox/outbox';
import { Button, Dialog } from '../ui';

/** Only the server can make a digital draw, so offline the game can go on with real cards and dice. */
export function TableDrawDialog(): ReactNode {
  const t = useTranslations('outbox.tableDraw');
  const refused = useStored(refusedDraw);
  // A set-up chooses its own draws, and its form says why it was refused.
  if (refused?.deed.kind !== 'play' || 'setUp' in refused.deed.action) return null;
  const close = (): void => refusedDraw.write(undefined);

  function drawAtTable(): void {
    const entry = refusedDraw.read();
    const deed = { kind: 'play', action: { drawAtTable: true } } as const;
    if (entry) outbox.update((queue) => [...queue, { ...entry, id: newCommandId(), deed, label: t('use') }]);
    close();
  }

  return (
    <Dialog title={t('title')} onClose={close}>
      <p>{t('text')}</p>
      <Button tone="primary" onClick={drawAtTable}>
        {t('use')}
      </Button>
      <Button tone="quiet" onClick={close}>
        {t('wait')}
      </Button>
    </Dialog>
  );
}
