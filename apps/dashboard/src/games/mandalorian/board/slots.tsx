import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Pips } from '../../../components/table/pips';
import type { Board } from '../model/state';

export function Slots({ slots }: Pick<Board, 'slots'>): ReactNode {
  const t = useTranslations('mandalorian.table');
  return (
    <ul className="slots" aria-label={t('slots')}>
      {slots.map(({ id, name, total, eventAt, strengths, disrupt, tactical, used }) => (
        <li key={id} aria-label={name} data-used={used} data-full={total >= eventAt}>
          <strong>{name}</strong>
          <b>
            {total}
            <small>/{eventAt}</small>
          </b>
          <Pips filled={total} of={eventAt} />
          {strengths.length > 0 && (
            <small>
              {t('cards', { cards: [...strengths.filter(Boolean), ...(tactical ? [t('tactical')] : [])].join('+') })}
            </small>
          )}
          {disrupt > 0 && <small>{t('tokens', { count: disrupt })}</small>}
        </li>
      ))}
    </ul>
  );
}
