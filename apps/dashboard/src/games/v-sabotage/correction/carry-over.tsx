import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { DialogButton, FormDialog, Loaded, Section } from '../../../ui';
import { usePlay } from '../model/play';
import { type Campaign, isInPlay, type Trooper } from '../model/state';
import { type TableProps, useTable } from '../model/table-query';
import type { Correction } from './correction';
import { HoldingsFields, PlainFields } from './sheet-fields';

interface CarryOverProps {
  campaign: Campaign;
  /** It is offered if the log has lost track of one of these. */
  parts: Trooper['unknown'];
}

export function CarryOver({ campaign: { id, archived, board }, parts }: CarryOverProps): ReactNode {
  const t = useTranslations('vSabotage.carryOver');
  const { canWrite } = useMembership();
  const lostTrack = board.troopers.some(({ unknown }) => unknown.some((part) => parts.includes(part)));
  if (!canWrite || archived || !lostTrack || !board.terrains.some(isInPlay)) return null;
  return (
    <DialogButton icon="box" dialog={(close) => <CarryOverDialog campaignId={id} onClose={close} />}>
      {t('action')}
    </DialogButton>
  );
}

function CarryOverDialog({ campaignId, onClose }: { campaignId: string; onClose: () => void }): ReactNode {
  return <Loaded answer={useTable(campaignId)}>{({ campaign }) => <Sheets {...{ campaign, onClose }} />}</Loaded>;
}

/** The unknown parts of a sheet, as the log last saw them. */
function lastSeen({ commando, unknown, cards, items, wounds, bonusTokens, uniform }: Trooper): Correction {
  const human = commando.id !== 'GANDER';
  return {
    ...(unknown.includes('CONDITION') && { wounds, ...(human && { uniform }) }),
    ...(unknown.includes('ITEMS') && { bonusTokens, items: items.map(({ id }) => id) }),
    ...(unknown.includes('CARDS') && { xpCards: cards.map(({ id }) => id) }),
  };
}

function Sheets({ campaign, onClose }: TableProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('vSabotage.carryOver');
  const play = usePlay(campaign);
  const [changes, setChanges] = useState<Partial<Record<string, Correction>>>({});
  const sheets = campaign.board.troopers
    .filter(({ unknown }) => unknown.length > 0)
    .map((trooper) => ({ trooper, values: { ...lastSeen(trooper), ...changes[trooper.commando.id] } }));
  const taken = sheets.flatMap(({ values }) => values.xpCards ?? []);
  const carryOver = sheets.map(({ trooper, values }) => ({ ...values, commando: trooper.commando.id }));

  return (
    <FormDialog title={t('action')} command={play} onClose={onClose} onSubmit={() => play.send({ carryOver }, onClose)}>
      <p className="hint">{t('hint')}</p>
      {sheets.map(({ trooper, values }) => {
        const { id, name } = trooper.commando;
        const change = (more: Correction): void => setChanges({ ...changes, [id]: { ...changes[id], ...more } });
        const isFree = (card: { id: string }): boolean =>
          id !== 'GANDER' && (!taken.includes(card.id) || !!values.xpCards?.includes(card.id));
        const board = { ...campaign.board, xpDecks: campaign.board.xpDecks.filter(isFree) };
        return (
          <Section key={id} title={name}>
            <HoldingsFields {...{ board, trooper, values, change }} />
            <PlainFields {...{ values, change }} />
          </Section>
        );
      })}
    </FormDialog>
  );
}
