import { type ReactNode, useState } from 'react';
import { Icon } from './icon';

interface CollapsibleProps {
  title: string;
  open?: boolean;
  /** Renders its children only while it is open, for those that ask the server or redraw after every action. */
  lazy?: boolean;
  children: ReactNode;
}

export function Collapsible({ title, open, lazy, children }: CollapsibleProps): ReactNode {
  const [opened, setOpened] = useState(open);

  return (
    <details className="collapsible" open={open} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>
        <Icon name="forward" />
        {title}
      </summary>
      <div className="stack">{(!lazy || opened) && children}</div>
    </details>
  );
}
