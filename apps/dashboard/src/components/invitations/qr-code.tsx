import './qr-code.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslations } from 'use-intl';
import { joinPath } from '../../navigation/join-link';
import { Note } from '../../ui';
import type { InvitationLink } from './invitation';

/** Every table can show one, and few do, so the library is not part of what a table loads. */
const QRCodeSVG = lazy(async () => ({ default: (await import('qrcode.react')).QRCodeSVG }));

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

export interface LinkProps {
  link: InvitationLink;
  /** The campaign whose table it leads to. */
  table?: string;
}

export const originForPhones = ({
  lanOrigin,
  publicOrigin,
}: Pick<InvitationLink, 'lanOrigin' | 'publicOrigin'>): string | null =>
  publicOrigin ?? (LOOPBACK.test(location.hostname) ? lanOrigin : location.origin);

export function urlOf({ link, table }: LinkProps): string {
  return (
    (originForPhones(link) ?? location.origin) +
    joinPath({ code: link.code, forDevice: link.invitation.forDevice, table })
  );
}

export function QrCode(props: LinkProps): ReactNode {
  const t = useTranslations('invite');
  if (!originForPhones(props.link)) return <Note>{t.rich('needsLan', { code: (text) => <code>{text}</code> })}</Note>;
  return (
    <Suspense fallback={<div className="qr-code loading" />}>
      <QRCodeSVG className="qr-code" value={urlOf(props)} marginSize={4} title={t('qrCode')} />
    </Suspense>
  );
}
