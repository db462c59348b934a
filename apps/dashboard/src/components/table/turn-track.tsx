import './board.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

interface TurnTrackProps {
  turn: number;
  steps: readonly { name: string; current: boolean }[];
}

export function TurnTrack({ turn, steps }: TurnTrackProps): ReactNode {
  const t = useTranslations('table');
  return (
    <div className="turn-track">
      <strong>{t('turn', { turn })}</strong>
      <ol>
        {steps.map(({ name, current }) => (
          <li key={name} aria-current={current && 'step'}>
            <span>{name}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
