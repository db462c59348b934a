import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { groupBy } from '../data/group-by';
import { isSite } from '../device/site';
import { outbox } from '../outbox/outbox';
import { discarded, type OutboxEntry, without } from '../outbox/queue';
import {
  Button,
  Caption,
  Collapsible,
  Dialog,
  DialogButton,
  FormDialog,
  Note,
  RefusalReason,
  SaveMark,
  Section,
} from '../ui';
import { HeldChoices } from './held-choices';

/** A whole terrain may wait, and the choices come below its actions. */
const SHOWN_AT_FIRST = 4;

export function OutboxDialog({ entries, onClose }: { entries: OutboxEntry[]; onClose: () => void }): ReactNode {
  const t = useTranslations('outbox');
  const waiting = entries.filter(({ hold }) => !hold);
  const held = groupBy(
    entries.filter(({ hold }) => hold),
    ({ campaignId }) => campaignId,
  );
  return (
    <Dialog title={t('title')} onClose={onClose}>
      {[...held].map(([campaignId, its]) => (
        <Held key={campaignId} campaignId={campaignId} entries={its} />
      ))}
      {waiting.length > 0 && (
        <>
          <p className="hint">{t(isSite ? 'keptHere' : 'kept')}</p>
          <Rows entries={waiting} />
        </>
      )}
      {held.size > 0 && (
        <Button tone="quiet" onClick={onClose}>
          {t('later')}
        </Button>
      )}
    </Dialog>
  );
}

function Rows({ entries }: { entries: OutboxEntry[] }): ReactNode {
  const t = useTranslations('outbox');
  const nameOf = ({ label, deed }: OutboxEntry): string =>
    label || t(deed.kind === 'other' && /\bstart[A-Z]/.test(deed.query) ? 'label.start' : 'label.change');
  return (
    <ol className="rows">
      {entries.map((entry) => (
        <li key={entry.id} className="row">
          <Caption
            title={nameOf(entry)}
            detail={
              <>
                <SaveMark state={entry.hold?.why ?? 'pending'} /> {entry.sent && t('mayHaveArrived')}
              </>
            }
          />
          <Button
            tone="quiet"
            aria-label={t('discardName', { name: nameOf(entry) })}
            onClick={() => outbox.update((queue) => discarded(queue, entry))}
          >
            {t('discard')}
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Held({ campaignId, entries }: { campaignId: string; entries: OutboxEntry[] }): ReactNode {
  const t = useTranslations('outbox');
  const hold = entries[0]?.hold;
  const discardAll = (): void => outbox.update((queue) => without(queue, ...entries.map(({ id }) => id)));
  const all = t('discardAll', { count: entries.length });
  const confirm = (close: () => void): ReactNode => (
    <FormDialog
      title={all}
      danger={t('discard')}
      command={{ pending: false, error: undefined }}
      onClose={close}
      onSubmit={discardAll}
    >
      <p>{t('discardWarning')}</p>
    </FormDialog>
  );
  return (
    <>
      {hold?.why === 'clashed' && <Note tone="bad">{t('movedOn')}</Note>}
      {hold?.why === 'refused' && (
        <Note tone="bad">
          <RefusalReason refusal={hold.refusal} />
        </Note>
      )}
      <Section title={t('yours')}>
        <Rows entries={entries.slice(0, SHOWN_AT_FIRST)} />
        {entries.length > SHOWN_AT_FIRST && (
          <Collapsible title={t('more', { count: entries.length - SHOWN_AT_FIRST })}>
            <Rows entries={entries.slice(SHOWN_AT_FIRST)} />
          </Collapsible>
        )}
      </Section>
      {campaignId && <HeldChoices campaignId={campaignId} entries={entries} />}
      {entries.length > 1 && (
        <DialogButton tone="quiet" dialog={confirm}>
          {all}
        </DialogButton>
      )}
    </>
  );
}
