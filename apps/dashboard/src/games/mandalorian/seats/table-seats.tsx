import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { InviteToTable } from '../../../components/invitations/invite';
import { useControls } from '../../../components/table/controls';
import { HoldToReveal } from '../../../components/table/hold-to-reveal';
import type { Option } from '../../../components/table/menus';
import { isRecord } from '../../../data/type-guards';
import { isSite } from '../../../device/site';
import { Button, Section, Tags } from '../../../ui';
import { DEFEAT } from '../model/menu-placement';
import type { Seat } from '../model/state';
import type { TableProps } from '../model/table-query';
import { AskToLook } from './ask-to-look';
import type { Privacy } from './privacy';
import { Seats } from './seats';

interface TableSeatsProps extends TableProps {
  privacy: Privacy;
  /** Those that this device may play. */
  options: Option[];
}

function seatsTakenBy({ action: { takeSeats } }: Option): unknown[] {
  return isRecord(takeSeats) ? Object.values(takeSeats) : [];
}

export function TableSeats({ campaign, privacy, options }: TableSeatsProps): ReactNode {
  const t = useTranslations('mandalorian.seats');
  const { choose, pending } = useControls();
  const labels: Partial<Record<string, string>> = { 'take-over': t('takeOver'), 'new-deal': t('newDeal') };
  const taking = (fits: (seats: unknown[]) => boolean, label?: string): ReactNode => {
    const option = options.find((it) => !it.refusal && it.menu !== 'deal-again' && fits(seatsTakenBy(it)));
    return (
      option && (
        <Button tone={option.menu === 'take-over' ? 'quiet' : 'plain'} waiting={pending} onClick={() => choose(option)}>
          {labels[option.menu] ?? label ?? option.label}
        </Button>
      )
    );
  };

  const defeating = ({ character, name }: Seat): ReactNode => {
    const option = options.find(({ menu, actor }) => menu === DEFEAT && actor === character?.id);
    return (
      option && (
        <Button tone="quiet" aria-label={t('defeatOf', { name })} waiting={pending} onClick={() => choose(option)}>
          {t('defeat')}
        </Button>
      )
    );
  };

  const othersMaySit = !isSite && campaign.board.seats.some(({ member }) => member === null);
  const takingAll = taking((seats) => seats.length > 1);
  // On a phone alone, nobody else could take the remaining seats.
  const onlyAll = ({ member }: Seat): boolean => isSite && member === null && !!takingAll;

  return (
    <Section title={t('title')} aside={othersMaySit && <InviteToTable campaignId={campaign.id} brief />}>
      {othersMaySit && campaign.board.seatsMatter && <p className="hint">{t('ownPhoneFirst')}</p>}
      <Seats seats={campaign.board.seats} members={campaign.squad.members}>
        {(seat) => (
          <>
            {!onlyAll(seat) && taking((seats) => seats.length === 1 && seats[0] === seat.number, t('take'))}
            {seat.hasMotivation && defeating(seat)}
            <Secrets campaign={campaign} seat={seat} privacy={privacy} />
          </>
        )}
      </Seats>
      {takingAll}
    </Section>
  );
}

function Secrets({ campaign, seat, privacy }: TableProps & { seat: Seat; privacy: Privacy }): ReactNode {
  const t = useTranslations('mandalorian.seats');
  const secrets = campaign.board.held.find(({ number }) => number === seat.number)?.secrets;
  if (!secrets) return null;
  const { hand, planningDrawn } = secrets;
  const motivation = seat.shownMotivation ? null : secrets.motivation;
  const mayEnter = campaign.board.options.some(
    ({ action, secret }) => action.enterMotivation && secret === seat.number,
  );
  if (!motivation && !mayEnter && hand.length + planningDrawn.length === 0) return null;
  // Without a live log a Motivation is a seat's only secret, so the button that shows it can also name the seat.
  if (motivation && campaign.board.turn === null) {
    return (
      <div className="stack">
        <HoldToReveal label={privacy.shared ? t('holdAs', { name: seat.name }) : t('hold')}>
          {t(motivation)}
        </HoldToReveal>
      </div>
    );
  }
  return (
    <>
      <AskToLook seat={seat} privacy={privacy} />
      {privacy.shows(seat.number) && (
        <div className="stack">
          {motivation && <HoldToReveal label={t('hold')}>{t(motivation)}</HoldToReveal>}
          <Cards title={t('hand')} cards={hand} />
          <Cards title={t('drawn')} cards={planningDrawn} />
        </div>
      )}
    </>
  );
}

function Cards({ title, cards }: { title: string; cards: readonly string[] }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <div role="group" aria-label={title}>
      <p className="kicker">{title}</p>
      <Tags items={cards} />
    </div>
  );
}
