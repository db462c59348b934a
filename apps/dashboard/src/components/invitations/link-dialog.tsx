import './link-dialog.css';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { fileNameOf, saveFile } from '../../device/save-file';
import { Button, Dialog, TextField } from '../../ui';
import { kindOf } from './invitation';
import { type LinkProps, QrCode, urlOf } from './qr-code';

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- over plain HTTP there is no other way to copy
    return document.execCommand('copy');
  }
}

interface LinkDialogProps extends LinkProps {
  /** Of the member as whom it signs in, if that is someone else. */
  name?: string;
  onClose: () => void;
}

export function LinkDialog({ link, table, name = '', onClose }: LinkDialogProps): ReactNode {
  const t = useTranslations('invite');
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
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
      <TextField ref={field} label={t('link')} value={url} readOnly />
      <Button
        tone="primary"
        icon={copied ? 'check' : undefined}
        onClick={() => {
          if (field.current) void copyFrom(field.current).then(setCopied);
        }}
      >
        {t(copied ? 'copied' : 'copy')}
      </Button>
      {kind === 'recovery' && (
        <Button icon="download" onClick={save}>
          {t('recovery.save')}
        </Button>
      )}
    </Dialog>
  );
}
