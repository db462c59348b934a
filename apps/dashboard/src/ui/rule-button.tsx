import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Refusal } from '../api/errors';
import { sharedValue } from '../device/shared-value';

/** The id of the rule that is shown over the screen. */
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

/** Why the rules say no, and the way to the rule. */
export function RefusalReason({ refusal: { message, rule } }: { refusal: Refusal }): ReactNode {
  return (
    <>
      {message} <RuleButton rule={rule} />
    </>
  );
}
