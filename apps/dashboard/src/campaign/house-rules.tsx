import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Choice } from '../look/choice';
import { Fold } from '../look/screen';

interface HouseRulesProps {
  allowed: boolean;
  hint?: string;
  onToggle: () => void;
  children?: ReactNode;
}

/** The override of a set-up. */
export function HouseRules({ allowed, hint, onToggle, children }: HouseRulesProps): ReactNode {
  const t = useTranslations('table');
  return (
    <Fold title={t('houseRules')} open={allowed}>
      <div data-layout="rows">
        <Choice label={t('allowRefused')} detail={hint} checked={allowed} onChange={onToggle} />
      </div>
      {children}
    </Fold>
  );
}
