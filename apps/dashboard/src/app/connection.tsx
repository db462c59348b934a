import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { forecastSquad } from '../api/forecast';
import { socketIsUp } from '../api/socket-status';
import { outdated } from '../device/build';
import type { Credential } from '../device/credentials';
import { useStored } from '../device/stored';
import { outbox, stalled } from '../outbox/outbox';
import { OutboxDialog } from './outbox-dialog';
import { TableDrawDialog } from './table-draw-dialog';
import { useHome } from './use-home';

/** Keeps this device and the squad's home in step, and says when they are not. */
export function Connection({ squadId, token }: Pick<Credential, 'squadId' | 'token'>): ReactNode {
  const t = useTranslations();
  const [socketIsOpen, isStalled, isOutdated] = [useStored(socketIsUp), useStored(stalled), useStored(outdated)];
  const isForecast = useStored(forecastSquad) === squadId;
  const online = socketIsOpen && !isForecast;
  useHome(squadId, token);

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
                !online && t(held + waiting > 0 ? 'outbox.offline' : isForecast ? 'outbox.playOn' : 'status.offline'),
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
      <TableDrawDialog />
      {dialog.open && <OutboxDialog entries={entries} onClose={() => setDialog({ open: false, held })} />}
    </>
  );
}
