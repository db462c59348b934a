import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { sharedValue } from '../device/shared-value';

/** The id of the rule that the frame shows over the screen. */
export const ruleShown = sharedValue<string | undefined>(undefined);

export function RuleButton({ rule }: { rule: string | null | undefined }): ReactNode {
  const t = useTranslations('table');
  if (!rule) return null;
  return (
    <button type="button" className="rule-button" onClick={() => ruleShown.write(rule)}>
      {t('rule')}
    </button>
  );
}
