import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { BriefingSheet } from '../../../box/briefing-sheet';
import { Button } from '../../../look/button';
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
        <BriefingSheet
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
        </BriefingSheet>
      )}
    </>
  );
}
