import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useStored } from '../device/stored';
import { ruleShown } from '../look/rule-button';
import { Sheet } from '../look/sheet';
import RuleInPlace from '../rules/rule-in-place';

export function RuleSheet(): ReactNode {
  const t = useTranslations('table');
  const rule = useStored(ruleShown);
  if (!rule) return null;
  return (
    <Sheet title={t('theRule')} onClose={() => ruleShown.write(undefined)}>
      <RuleInPlace ruleId={rule} />
    </Sheet>
  );
}
