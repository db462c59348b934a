import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { filesPath } from '../../navigation/paths';
import { ButtonLink, type ButtonTone, Dialog, DialogButton } from '../../ui';

/** Stands in for an invitation on the site, which other phones cannot reach. */
export function NeedsServer({ label, tone }: { label: string; tone?: ButtonTone }): ReactNode {
  const t = useTranslations('device.needsServer');
  const { squadId } = useMembership();
  const dialog = (close: () => void): ReactNode => (
    <Dialog title={t('title')} onClose={close}>
      <p>{t('why')}</p>
      <p>{t.rich('start', { code: (command) => <code>{command}</code> })}</p>
      <p>{t('move')}</p>
      <ButtonLink to={filesPath(squadId)}>{t('toFiles')}</ButtonLink>
    </Dialog>
  );
  return (
    <DialogButton icon="qr" tone={tone} dialog={dialog}>
      {label}
    </DialogButton>
  );
}
