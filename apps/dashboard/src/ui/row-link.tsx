import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';

export function RowLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <Link className="row" to={to}>
        {children}
        <Icon name="forward" />
      </Link>
    </li>
  );
}
