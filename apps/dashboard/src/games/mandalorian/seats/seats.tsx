import './seats.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { graphql } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { Caption } from '../../../look/button';
import { Stamp } from '../../../look/marks';
import type { Seat } from '../campaign/state';

const Holders = graphql(`
  query SeatHolders($squadId: ID!) {
    squad(id: $squadId) {
      id
      members {
        id
        name
      }
    }
  }
`);

interface SeatsProps {
  seats: Seat[];
  /** What this device may do or see at a seat. */
  children?: (seat: Seat) => ReactNode;
}

export function Seats({ seats, children }: SeatsProps): ReactNode {
  const t = useTranslations('mandalorian.seats');
  const names = useTranslations('members');
  const members = useLiveQuery(Holders, { squadId: useMembership().squadId }).data?.squad.members;

  function holderOf({ mine, member, won }: Seat): string {
    if (mine) return t('you');
    if (member === null) return won === null ? t('free') : '';
    const holder = members?.find(({ id }) => id === member);
    return holder ? (holder.name ?? names('unnamed')) : t('taken');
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
