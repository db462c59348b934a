import type { ReactNode } from 'react';
import { Loaded } from '../look/loaded';
import { Passages } from './passages';
import { useRules } from './rules';

/** One rule, for a screen that players would rather not leave. */
export default function RuleInPlace({ ruleId }: { ruleId: string }): ReactNode {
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
