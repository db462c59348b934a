import './seats.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { isSite } from '../../../device/site';
import { Caption, Stamp } from '../../../ui';
import type { Campaign, Seat } from '../model/state';

interface SeatsProps {
  seats: readonly Seat[];
  members: Campaign['squad']['members'];
  /** What this device may do or see at a seat. */
  children?: (seat: Seat) => ReactNode;
}

export function Seats({ seats, members, children }: SeatsProps): ReactNode {
  const t = useTranslations('mandalorian.seats');
  const names = useTranslations('members');

  function holderOf({ mine, member, won }: Seat): string {
    if (isSite && (mine || member === null)) return '';
    if (mine) return t(seats.filter((each) => each.mine).length > 1 ? 'thisDevice' : 'you');
    if (member === null) return won === null ? t('free') : '';
    const holder = members.find(({ id }) => id === member);
    if (!holder) return t('taken');
    const name = holder.name ?? names('unnamed');
    return holder.revoked ? t('removed', { name }) : name;
  }

  return (
    <ol className="rows seats">
      {seats.map((seat) => (
        <li key={seat.number} className="row" aria-label={t('seat', { name: seat.name })}>
          <span className="count">{seat.number}</span>
          <Caption title={seat.name} detail={<bdi>{holderOf(seat)}</bdi>} />
          {seat.current && <Stamp tone="accent">{t('current')}</Stamp>}
          {seat.shownMotivation && <Stamp>{t(seat.shownMotivation)}</Stamp>}
          {seat.won !== null && <Stamp tone={seat.won ? 'good' : 'bad'}>{t(seat.won ? 'won' : 'lost')}</Stamp>}
          {children?.(seat)}
        </li>
      ))}
    </ol>
  );
}
