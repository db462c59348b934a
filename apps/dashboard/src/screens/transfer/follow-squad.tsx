import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { AddressForm, Collapsible } from '../../ui';

function originOf(typed: string): string | undefined {
  try {
    const { origin, protocol } = new URL(typed.includes('://') ? typed : `http://${typed}`);
    return /^https?:$/.test(protocol) && origin !== location.origin ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** A token still works where its squad has moved, but a browser keeps it for one address. No server is sent a fragment. */
export function FollowSquad(): ReactNode {
  const t = useTranslations('transfer.follow');
  const { token } = useMembership();

  function go(address: string): boolean {
    const origin = originOf(address.trim());
    if (origin) location.assign(`${origin}/arrive#${token}`);
    return origin !== undefined;
  }

  return (
    <Collapsible title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <AddressForm label={t('address')} submit={t('go')} invalid={t('notAnAddress')} onOpen={go} />
    </Collapsible>
  );
}
