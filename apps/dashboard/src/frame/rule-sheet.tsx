import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useStored } from '../device/stored';
import { Loaded } from '../look/loaded';
import { ruleShown } from '../look/rule-button';
import { Sheet } from '../look/sheet';
import { Passages } from '../rules/passages';
import { useRules } from '../rules/rules';

/** One rule, over a screen that players would rather not leave. */
export function RuleSheet(): ReactNode {
  const t = useTranslations('table');
  const rule = useStored(ruleShown);
  if (!rule) return null;
  return (
    <Sheet title={t('theRule')} onClose={() => ruleShown.write(undefined)}>
      <OneRule ruleId={rule} />
    </Sheet>
  );
}

function OneRule({ ruleId }: { ruleId: string }): ReactNode {
  return (
    <Loaded answer={useRules(ruleId)}>
      {({ games }) =>
        games
          .flatMap(({ rules }) => rules)
          .map((rule) => (
            <article key={rule.id} className="rule card">
              <h3>{rule.title}</h3>
              <Passages rule={rule} />
            </article>
          ))
      }
    </Loaded>
  );
}
