import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../../look/button';
import { FormSheet } from '../../../look/sheet';
import { useControls } from '../../../table/controls';
import { type BoxEntry, useBox, useBoxEdit } from '../box/box';
import { EntryFields } from '../box/entry-fields';

import { useAssumedEntries, withoutUntouchedDecks } from './assumed';
import type { TableProps } from './table';

export function BeginLive({ campaign }: TableProps): ReactNode {
  const t = useTranslations('mandalorian.briefing');
  const controls = useControls();
  const edit = useBoxEdit();
  const box = useBox().data?.squad.box;
  const assumed = useAssumedEntries(campaign.id);
  const [entries, setEntries] = useState<BoxEntry[]>([]);
  const close = (): void => setEntries([]);

  function save([entry, ...rest]: BoxEntry[]): void {
    if (entry) {
      edit.send(entry, () => save(rest));
      return;
    }
    close();
    controls.send({ beginLiveLog: true });
  }

  return (
    <>
      <Button
        tone="primary"
        disabled={campaign.board.liveLogRefusal !== null || !assumed || !box || controls.pending}
        onClick={() => (assumed?.length ? setEntries(assumed) : save([]))}
      >
        {t('begin')}
      </Button>
      {box && entries.length > 0 && (
        <FormSheet
          title={t('title')}
          submit={t('confirm')}
          command={edit}
          onClose={close}
          onSubmit={() => save(withoutUntouchedDecks(entries, assumed ?? []))}
        >
          <p className="hint">{t('hint')}</p>
          {entries.map((entry, index) => (
            <EntryFields
              key={index}
              box={box}
              entry={entry}
              onChange={(next) => setEntries(entries.with(index, next))}
            />
          ))}
          <Button tone="quiet" disabled={edit.pending} onClick={() => save([])}>
            {t('skip')}
          </Button>
        </FormSheet>
      )}
    </>
  );
}
