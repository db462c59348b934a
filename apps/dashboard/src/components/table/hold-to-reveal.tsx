import './hold-to-reveal.css';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Button } from '../../ui';

const holds = ({ key }: KeyboardEvent): boolean => key === ' ' || key === 'Enter';

/** The secret is in the page only while a finger or a key is down, and above the finger that would cover it. */
export function HoldToReveal({ label, children: secret }: { label: string; children: ReactNode }): ReactNode {
  const [held, setHeld] = useState(false);
  const release = (): void => setHeld(false);
  return (
    <div className="hold-to-reveal">
      <p role="status">{held && secret}</p>
      <Button
        icon={held ? 'eye' : 'hidden'}
        onPointerDown={() => setHeld(true)}
        onPointerUp={release}
        onPointerLeave={release}
        onPointerCancel={release}
        onKeyDown={(event) => setHeld(holds(event))}
        onKeyUp={release}
        onBlur={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        {label}
      </Button>
    </div>
  );
}
