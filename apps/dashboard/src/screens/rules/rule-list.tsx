import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '../../ui';
import { Passages } from './passages';
import { type Rule, rulePath } from './rules';

export function RuleList({ rules }: { rules: Rule[] }): ReactNode {
  return (
    <ul className="rows">
      {rules.map((rule) => (
        <li key={rule.id} className="rule">
          <h3>
            <Link to={rulePath(rule.id)}>
              {rule.title} <Icon name="forward" />
            </Link>
          </h3>
          <Passages rule={rule} />
        </li>
      ))}
    </ul>
  );
}
