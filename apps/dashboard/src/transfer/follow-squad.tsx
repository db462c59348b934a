import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../look/button';
import { Form, TextField } from '../look/fields';
import { Note } from '../look/marks';
import { Fold } from '../look/screen';
import { useToken } from './use-token';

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
  const token = useToken();
  const [address, setAddress] = useState('');
  const [refused, setRefused] = useState(false);

  function go(): void {
    const origin = originOf(address.trim());
    if (origin) location.assign(`${origin}/arrive#${token ?? ''}`);
    else setRefused(true);
  }

  return (
    <Fold title={t('title')}>
      <p className="hint">{t('hint')}</p>
      <Form onSubmit={go}>
        <TextField
          label={t('address')}
          value={address}
          onChange={setAddress}
          inputMode="url"
          autoCapitalize="none"
          required
        />
        {refused && <Note tone="bad">{t('notAnAddress')}</Note>}
        <Button type="submit">{t('go')}</Button>
      </Form>
    </Fold>
  );
}
