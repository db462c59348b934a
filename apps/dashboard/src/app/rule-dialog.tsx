import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useStored } from '../device/stored';
import { Spoiler } from '../components/box/spoiler';
import { Passages } from '../components/rules/passages';
import { useRules } from '../components/rules/rules';
import { Dialog, Loaded, ruleShown } from '../ui';

/** One rule, over a screen that players would rather not leave. */
export function RuleDialog(): ReactNode {
  const t = useTranslations('table');
  const rule = useStored(ruleShown);
  if (!rule) return null;
  return (
    <Dialog title={t('theRule')} onClose={() => ruleShown.write(undefined)}>
      <Spoiler id={rule}>
        <OneRule ruleId={rule} />
      </Spoiler>
    </Dialog>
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
