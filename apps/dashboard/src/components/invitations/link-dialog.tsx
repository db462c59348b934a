import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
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

export function LinkDialog({ link, table, onClose }: LinkProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('invite');
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const kind = kindOf(link.invitation);

  return (
    <Dialog title={t(`${kind}.title`)} onClose={onClose}>
      <p>{t(`${kind}.text`)}</p>
      <QrCode link={link} table={table} />
      <TextField ref={field} label={t('link')} value={urlOf({ link, table })} readOnly />
      <Button
        tone="primary"
        icon={copied ? 'check' : undefined}
        onClick={() => {
          if (field.current) void copyFrom(field.current).then(setCopied);
        }}
      >
        {t(copied ? 'copied' : 'copy')}
      </Button>
    </Dialog>
  );
}
