import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { AssumedValuesDialog } from '../../../components/box/assumed-values-dialog';
import { useControls } from '../../../components/table/controls';
import { Button } from '../../../ui';
import { type BoxEntry, useBox, useBoxEdit } from '../box/box';
import { EntryFields } from '../box/entry-fields';
import type { TableProps } from '../model/table-query';
import { useAssumedEntries, withoutUntouchedDecks } from './assumed';

export function BeginLive({ campaign }: TableProps): ReactNode {
  const t = useTranslations('mandalorian.briefing');
  const controls = useControls();
  const edit = useBoxEdit();
  const box = useBox().data?.squad.box;
  const assumed = useAssumedEntries(campaign.id);
  const [entries, setEntries] = useState<BoxEntry[]>([]);
  const close = (): void => setEntries([]);

  function begin(): void {
    close();
    controls.send({ beginLiveLog: true });
  }

  return (
    <>
      <Button
        tone="primary"
        disabled={campaign.board.liveLogRefusal !== null || !assumed || !box || controls.pending}
        onClick={() => (assumed?.length ? setEntries(assumed) : begin())}
      >
        {t('begin')}
      </Button>
      {box && entries.length > 0 && (
        <AssumedValuesDialog
          edit={edit}
          entries={withoutUntouchedDecks(entries, assumed ?? [])}
          onBegin={begin}
          onClose={close}
        >
          {entries.map((entry, index) => (
            <EntryFields
              key={index}
              box={box}
              entry={entry}
              onChange={(next) => setEntries(entries.with(index, next))}
            />
          ))}
        </AssumedValuesDialog>
      )}
    </>
  );
}
