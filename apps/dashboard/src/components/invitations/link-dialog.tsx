import './link-dialog.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { fileNameOf, saveFile } from '../../device/save-file';
import { Button, Dialog } from '../../ui';
import { CopyLink } from './copy-link';
import { kindOf } from './invitation';
import { type LinkProps, QrCode, urlOf } from './qr-code';

interface LinkDialogProps extends LinkProps {
  /** Of the member as whom it signs in, if that is someone else. */
  name?: string;
  onClose: () => void;
}

export function LinkDialog({ link, table, name = '', onClose }: LinkDialogProps): ReactNode {
  const t = useTranslations('invite');
  const { memberId, squadName } = useMembership();
  const [kind, url] = [kindOf(link.invitation, memberId), urlOf({ link, table })];

  function save(): void {
    const text = [t('recovery.file', { squad: squadName }), url, link.shortCode].join('\n\n');
    saveFile(fileNameOf(squadName, 'Debrief.txt'), new Blob([`${text}\n`], { type: 'text/plain;charset=utf-8' }));
  }

  return (
    <Dialog title={t(`${kind}.title`, { name })} onClose={onClose}>
      <p>{t(`${kind}.text`, { name })}</p>
      <QrCode link={link} table={table} />
      <p className="short-code">
        <span className="hint">
          {t.rich('orType', { address: new URL(url).host, code: (text) => <code>{text}</code> })}
        </span>
        <output aria-label={t('code')}>{link.shortCode}</output>
      </p>
      <CopyLink url={url} />
      {kind === 'recovery' && (
        <Button icon="download" onClick={save}>
          {t('recovery.save')}
        </Button>
      )}
    </Dialog>
  );
}
