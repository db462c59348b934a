import './save-mark.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Icon } from './icon';

const icons = { saved: 'check', pending: 'clock', behind: 'pause', clashed: 'warning', refused: 'cross' } as const;

export function SaveMark({ state }: { state: keyof typeof icons }): ReactNode {
  const t = useTranslations('outbox');
  return (
    <span className="save-mark" data-state={state}>
      <Icon name={icons[state]} />
      {t(state)}
    </span>
  );
}
