import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Bar {
  key: string;
  label: string;
  /** From 0 to 1. */
  share: number;
  figure: string;
  /** The moments behind it. */
  to: string;
}

export function Bars({ bars }: { bars: Bar[] }): ReactNode {
  return (
    <ul className="bars rows">
      {bars.map(({ key, label, share, figure, to }) => (
        <li key={key}>
          <Link to={to}>
            <bdi>{label}</bdi> <small>{figure}</small>
            <span className="bar" aria-hidden>
              <span style={{ width: `${share * 100}%` }} />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
