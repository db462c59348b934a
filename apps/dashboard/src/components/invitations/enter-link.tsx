import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { isSite } from '../../device/site';
import { pathOfLinkOrCode } from '../../navigation/join-link';
import { AddressForm, Collapsible } from '../../ui';

/** An installed app has no address bar, and a laptop cannot scan a QR code. */
export function EnterLink({ open, initial }: { open?: boolean; initial?: string }): ReactNode {
  const t = useTranslations('device.wayIn');
  const navigate = useNavigate();
  if (isSite) return null;

  function follow(text: string): boolean {
    const path = pathOfLinkOrCode(text);
    if (path) void navigate(path);
    return path !== undefined;
  }

  return (
    <Collapsible title={t('title')} open={open}>
      <AddressForm label={t('link')} submit={t('open')} invalid={t('notALink')} initial={initial} onOpen={follow} />
      <p className="hint">{t.rich('lost', { code: (command) => <code>{command}</code> })}</p>
    </Collapsible>
  );
}
