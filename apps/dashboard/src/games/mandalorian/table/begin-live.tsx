import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import { AssumedValuesDialog } from '../../../components/box/assumed-values-dialog';
import { useControls } from '../../../components/table/controls';
import { Button } from '../../../ui';
import { type BoxEntry, useBox, useBoxEdit } from '../box/box';
import { EntryFields } from '../box/entry-fields';
import type { TableProps } from '../model/table-query';

const Assumptions = graphql(`
  query MandalorianAssumptions($squadId: ID!, $campaignId: ID!) {
    squad(id: $squadId) {
      mandalorianAssumptions(campaignId: $campaignId)
    }
  }
`);

/** Only the shape: the server made the value, and judges it. */
const isEntry = (value: object): value is BoxEntry => Object.keys(value).length === 1;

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

function useAssumedEntries(campaignId: string): BoxEntry[] | undefined {
  const { data } = useLiveQuery(Assumptions, { squadId: useMembership().squadId, campaignId });
  return data?.squad.mandalorianAssumptions.filter(isEntry);
}

/** A deck's cards are folded away, so one that nobody changed may not have been read. It stays assumed. */
function withoutUntouchedDecks(entries: readonly BoxEntry[], offered: readonly BoxEntry[]): BoxEntry[] {
  return entries.flatMap((entry, index): BoxEntry[] => {
    const before = offered[index];
    if (!before || JSON.stringify(cardsIn(entry)) !== JSON.stringify(cardsIn(before))) return [entry];
    if ('character' in entry) return [{ character: { ...entry.character, cards: undefined } }];
    return 'childCards' in entry ? [] : [entry];
  });
}

function cardsIn(entry: BoxEntry): unknown {
  return 'character' in entry ? entry.character.cards : 'childCards' in entry && entry.childCards;
}
