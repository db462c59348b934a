import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Choice, Collapsible } from '../../ui';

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
    <Collapsible title={t('houseRules')} open={allowed}>
      <div data-layout="rows">
        <Choice label={t('allowRefused')} detail={hint} checked={allowed} onChange={onToggle} />
      </div>
      {children}
    </Collapsible>
  );
}
