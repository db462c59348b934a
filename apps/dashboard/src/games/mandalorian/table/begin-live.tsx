import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { squadIsUnchanged, useLiveQuery } from '../../../api/use-live-query';
import { AssumedValuesDialog } from '../../../components/box/assumed-values-dialog';
import { useControls } from '../../../components/table/controls';
import { Button, Caption, RefusalReason } from '../../../ui';
import { type BoxEntry, useBox, useBoxEdit } from '../box/box';
import { EntryFields } from '../box/entry-fields';
import { LIVE_LOG } from '../model/paths';
import type { TableProps } from '../model/table-query';

const Assumptions = graphql(`
  query MandalorianAssumptions($squadId: ID!, $campaignId: ID!) {
    squad(id: $squadId) {
      version
      mandalorianAssumptions(campaignId: $campaignId)
    }
  }
`);

/** Only the shape: the server made the value, and judges it. */
const isEntry = (value: object): value is BoxEntry => Object.keys(value).length === 1;

/** The guesses depend on the box and on the set-up, so they are asked for again only if one of those changes. */
export function BeginLive({ campaign }: TableProps): ReactNode {
  return <BeginButton key={JSON.stringify(campaign.board.inPlay)} campaign={campaign} />;
}

function BeginButton({ campaign }: TableProps): ReactNode {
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

  const { liveLogRefusal: refusal, needsLiveLog } = campaign.board;
  const ready = refusal === null && !!assumed && !!box;
  const start = (): void => (assumed?.length ? setEntries(assumed) : begin());
  useStartIfAsked(ready && !controls.pending, start);

  return (
    <>
      {refusal && (
        <p className="hint">
          <RefusalReason refusal={refusal} />
        </p>
      )}
      <Button tone={needsLiveLog ? 'primary' : 'plain'} disabled={!ready} waiting={controls.pending} onClick={start}>
        {needsLiveLog ? t('begin') : <Caption title={t('begin')} detail={t('beginHint')} />}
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

/** Players who chose a live log at the set-up are not asked again. */
function useStartIfAsked(ready: boolean, start: () => void): void {
  const navigate = useNavigate();
  const { pathname, hash } = useLocation();
  const due = ready && hash === LIVE_LOG;
  const run = useEffectEvent(() => {
    void navigate(pathname, { replace: true });
    start();
  });
  useEffect(() => {
    if (due) run();
  }, [due]);
}

function useAssumedEntries(campaignId: string): BoxEntry[] | undefined {
  const { data } = useLiveQuery(
    Assumptions,
    { squadId: useMembership().squadId, campaignId },
    { holdsAfter: squadIsUnchanged },
  );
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
