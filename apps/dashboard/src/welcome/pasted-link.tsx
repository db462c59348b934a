import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { Button } from '../look/button';
import { Form, TextField } from '../look/fields';
import { Note } from '../look/marks';
import { Fold } from '../look/screen';

/** An installed app has no address bar, and the command line prints only a path. */
export function PastedLink(): ReactNode {
  const t = useTranslations('device.wayIn');
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);

  function open(): void {
    const path = /\/join#\S+/.exec(text)?.[0];
    if (path) void navigate(path);
    else setRefused(true);
  }

  return (
    <Fold title={t('title')}>
      <p className="hint">{t.rich('lost', { code: (command) => <code>{command}</code> })}</p>
      <Form onSubmit={open}>
        <TextField label={t('link')} value={text} onChange={setText} inputMode="url" autoCapitalize="none" required />
        {refused && <Note tone="bad">{t('notALink')}</Note>}
        <Button type="submit">{t('open')}</Button>
      </Form>
    </Fold>
  );
}
