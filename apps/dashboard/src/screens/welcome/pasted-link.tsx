import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { AddressForm, Collapsible } from '../../ui';

/** An installed app has no address bar, and the command line prints only a path. */
export function PastedLink(): ReactNode {
  const t = useTranslations('device.wayIn');
  const navigate = useNavigate();

  function open(text: string): boolean {
    const path = /\/join#\S+/.exec(text)?.[0];
    if (path) void navigate(path);
    return path !== undefined;
  }

  return (
    <Collapsible title={t('title')}>
      <p className="hint">{t.rich('lost', { code: (command) => <code>{command}</code> })}</p>
      <AddressForm label={t('link')} submit={t('open')} invalid={t('notALink')} onOpen={open} />
    </Collapsible>
  );
}
