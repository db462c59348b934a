import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../../ui';
import type { Seat } from '../model/state';
import type { Privacy } from './privacy';

interface AskToLookProps {
  seat: Seat;
  privacy: Privacy;
  /** The game is waiting for this seat. */
  due?: boolean;
}

export function AskToLook({ seat: { number, name }, privacy, due }: AskToLookProps): ReactNode {
  const t = useTranslations('mandalorian.seats');
  if (!privacy.shared) return null;
  return privacy.shows(number) ? (
    <Button icon="hidden" onClick={privacy.hide}>
      {t('hide')}
    </Button>
  ) : (
    <Button icon="eye" tone={due ? 'primary' : 'plain'} onClick={() => privacy.ask(number)}>
      {t(due ? 'showCards' : 'iAm', { name })}
    </Button>
  );
}
