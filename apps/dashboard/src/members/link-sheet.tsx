import './members.css';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { joinUrl } from '../join/join-link';
import { Button } from '../look/button';
import { TextField } from '../look/fields';
import { Note } from '../look/marks';
import { Sheet } from '../look/sheet';
import { type InvitationLink, kindOf } from './invitation';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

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

export function LinkSheet({ link, onClose }: { link: InvitationLink; onClose: () => void }): ReactNode {
  const t = useTranslations('invite');
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const kind = kindOf(link.invitation);
  const originForPhones = LOOPBACK.test(location.hostname) ? link.lanOrigin : location.origin;
  const url = joinUrl(originForPhones ?? location.origin, { code: link.code, forDevice: link.invitation.forDevice });

  return (
    <Sheet title={t(`${kind}.title`)} onClose={onClose}>
      <div className="stack">
        <p>{t(`${kind}.text`)}</p>
        {originForPhones ? (
          <QRCodeSVG className="qr-code" value={url} marginSize={4} title={t('qrCode')} />
        ) : (
          <Note>{t.rich('needsLan', { code: (text) => <code>{text}</code> })}</Note>
        )}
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
      </div>
    </Sheet>
  );
}
