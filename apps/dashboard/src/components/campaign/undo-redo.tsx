import './campaign.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { outbox } from '../../outbox/outbox';
import { discarded } from '../../outbox/queue';
import { useOutbox } from '../../outbox/use-outbox';
import { Button, Caption, ErrorNote } from '../../ui';
import type { CampaignHead } from './campaign-head';

export function UndoRedo({ campaign }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations();
  const { head, undoable, redoable } = campaign;
  const { post, waiting, pending, busy, queued, error } = useOutbox(campaign);
  const last = queued ? waiting.at(-1) : undefined;
  const name = last?.label ?? head.summary;
  // What an undo that is on its way uncovers is not known here, so no second one can be named.
  const unnamed = last ? last.deed.kind === 'undo' : pending;

  function undo(): void {
    if (last && !last.sent) outbox.update((queue) => discarded(queue, last));
    else post({ kind: 'undo', moment: last ? null : head.number }, t('outbox.label.undo', { name }));
  }

  return (
    <>
      <ErrorNote error={error} />
      <div className="undo-redo pair" aria-busy={busy}>
        {(last ?? undoable) && (
          <Button icon="undo" aria-keyshortcuts="Z" waiting={busy || unnamed} onClick={undo}>
            <Caption title={t('campaign.undo')} detail={last?.deed.kind === 'undo' ? head.summary : name} />
          </Button>
        )}
        {redoable && (
          <Button
            icon="redo"
            aria-keyshortcuts="Y"
            waiting={pending}
            onClick={() =>
              post({ kind: 'redo', moment: redoable.number }, t('outbox.label.redo', { name: redoable.summary }))
            }
          >
            <Caption title={t('campaign.redo')} detail={redoable.summary} />
          </Button>
        )}
      </div>
    </>
  );
}
