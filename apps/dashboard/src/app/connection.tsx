import { type ReactNode, useEffect, useState } from 'react';
import { useClient } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { socketIsUp } from '../api/socket-status';
import { watchSquad } from '../api/watch-squad';
import { fetchScreensAhead, outdated } from '../device/build';
import type { Credential } from '../device/credentials';
import { useStored } from '../device/stored';
import { outbox, stalled } from '../outbox/outbox';
import { startOutboxSender } from '../outbox/outbox-sender';
import { OutboxDialog } from './outbox-dialog';

/** Keeps this device and the server in step, and says when they are not. */
export function Connection({ squadId, token }: Pick<Credential, 'squadId' | 'token'>): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const client = useClient();
  const [online, isStalled, isOutdated] = [useStored(socketIsUp), useStored(stalled), useStored(outdated)];
  useEffect(() => watchSquad({ squadId, token }, language), [squadId, token, language]);
  useEffect(() => startOutboxSender(client, squadId), [client, squadId]);
  useEffect(() => {
    if (isSecureContext && online) fetchScreensAhead();
  }, [online]);

  const entries = useStored(outbox).filter((entry) => entry.squadId === squadId);
  const held = entries.filter(({ hold }) => hold).length;
  const waiting = online && !isStalled ? 0 : entries.length - held;
  const [dialog, setDialog] = useState({ open: false, held: 0 });
  if (held !== dialog.held) setDialog({ open: dialog.open || held > dialog.held, held });
  else if (dialog.open && held + waiting === 0) setDialog({ open: false, held });

  return (
    <>
      <div className="connection" role="status">
        {(!online || held + waiting > 0) && (
          <p>
            <span>
              {[
                !online && t(held + waiting > 0 ? 'outbox.offline' : 'status.offline'),
                held > 0 ? t('outbox.held', { count: held }) : waiting > 0 && t('outbox.waiting', { count: waiting }),
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
            {held + waiting > 0 && (
              <button type="button" onClick={() => setDialog({ open: true, held })}>
                {t('outbox.review')}
              </button>
            )}
          </p>
        )}
        {isOutdated && (
          <p>
            <span>{t('outbox.updated')}</span>
            <button type="button" onClick={() => location.reload()}>
              {t('deadEnd.reload')}
            </button>
          </p>
        )}
      </div>
      {dialog.open && <OutboxDialog entries={entries} onClose={() => setDialog({ open: false, held })} />}
    </>
  );
}
