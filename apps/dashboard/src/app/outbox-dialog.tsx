import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHeadOf } from '../components/campaign/campaign-head';
import { groupBy } from '../data/group-by';
import { outbox } from '../outbox/outbox';
import { discarded, type OutboxEntry, released } from '../outbox/queue';
import { Button, Caption, Dialog, Loaded, Note, RefusalReason, SaveMark } from '../ui';
import { MissedMoments } from './missed-moments';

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
          <p className="hint">{t('kept')}</p>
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
  return (
    <ol className="rows">
      {entries.map((entry) => (
        <li key={entry.id} className="row">
          <Caption
            title={entry.label}
            detail={
              <>
                <SaveMark state={entry.hold?.why ?? 'pending'} /> {entry.sent && t('mayHaveArrived')}
              </>
            }
          />
          <Button
            tone="quiet"
            aria-label={t('discardName', { name: entry.label })}
            onClick={() => outbox.update((queue) => discarded(queue, entry))}
          >
            {t('discard')}
          </Button>
        </li>
      ))}
    </ol>
  );
}

function overridden(entry: OutboxEntry): OutboxEntry {
  const { deed } = entry;
  return deed.kind === 'play'
    ? { ...entry, deed: { kind: 'play', action: { override: { action: deed.action } } } }
    : entry;
}

function Held({ campaignId, entries }: { campaignId: string; entries: OutboxEntry[] }): ReactNode {
  const t = useTranslations();
  const answer = useHeadOf(campaignId);
  const [first, ...rest] = entries;
  if (!first) return null;
  const refusal = first.hold?.why === 'refused' ? first.hold.refusal : undefined;
  // An undo or a redo was meant for one moment, and on another would take back what the player never saw.
  const replayable = entries.every(({ deed }) => deed.kind === 'play');

  return (
    <>
      {first.hold?.why === 'clashed' && <Note tone="bad">{t('outbox.movedOn')}</Note>}
      {refusal && (
        <Note tone="bad">
          <RefusalReason refusal={refusal} />
        </Note>
      )}
      <Rows entries={entries} />
      <Loaded answer={answer}>
        {({ campaign: { name, version, head, state } }) => {
          const play = (chosen: OutboxEntry[]): void =>
            outbox.update((queue) => released(queue, chosen, { version, head: head.number }));
          return (
            <>
              {(first.hold?.why === 'clashed' || first.basis.head !== head.number) && (
                <MissedMoments campaignId={campaignId} seen={first.basis.head} head={head.number} />
              )}
              <p className="hint">
                <bdi>{name}</bdi> · {state.headline}
              </p>
              {replayable && (
                <div className="pair">
                  {refusal?.overridable && (
                    <Button onClick={() => play([overridden(first), ...rest])}>{t('table.override')}</Button>
                  )}
                  <Button tone="primary" onClick={() => play(entries)}>
                    {t('outbox.playNow', { count: entries.length })}
                  </Button>
                </div>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
