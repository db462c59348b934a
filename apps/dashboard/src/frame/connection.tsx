import { type ReactNode, useEffect, useState } from 'react';
import { useClient } from 'urql';
import { useLocale, useTranslations } from 'use-intl';
import { fetchScreensAhead, outdated } from '../device/build';
import type { Pass } from '../device/passes';
import { useStored } from '../device/stored';
import { playMutationOf } from '../games/routes';
import { lineIsUp } from '../graphql/line';
import { watchSquad } from '../graphql/watch-squad';
import { startCourier } from '../outbox/courier';
import { outbox, stalled } from '../outbox/outbox';
import { OutboxSheet } from '../outbox/outbox-sheet';

/** Keeps this device and the server in step, and says when they are not. */
export function Connection({ squadId, token }: Pick<Pass, 'squadId' | 'token'>): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const client = useClient();
  const [online, isStalled, isOutdated] = [useStored(lineIsUp), useStored(stalled), useStored(outdated)];
  useEffect(() => watchSquad({ squadId, token }, language), [squadId, token, language]);
  useEffect(() => startCourier(client, squadId, playMutationOf), [client, squadId]);
  useEffect(() => {
    if (isSecureContext && online) fetchScreensAhead();
  }, [online]);

  const entries = useStored(outbox).filter((entry) => entry.squadId === squadId);
  const held = entries.filter(({ hold }) => hold).length;
  const waiting = online && !isStalled ? 0 : entries.length - held;
  const [sheet, setSheet] = useState({ open: false, held: 0 });
  if (held !== sheet.held) setSheet({ open: sheet.open || held > sheet.held, held });
  else if (sheet.open && held + waiting === 0) setSheet({ open: false, held });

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
              <button type="button" onClick={() => setSheet({ open: true, held })}>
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
      {sheet.open && <OutboxSheet entries={entries} onClose={() => setSheet({ open: false, held })} />}
    </>
  );
}
