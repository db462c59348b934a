import './box.css';
import type { ReactNode } from 'react';
import { SourceMark, type SourceProps } from '../../ui';

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <span className="facts">{children}</span>;
}

/** A value of the box, and where it comes from. */
export function Fact({ source, from, children }: Partial<SourceProps> & { children: ReactNode }): ReactNode {
  return (
    <span>
      {children} {source && <SourceMark source={source} from={from} />}
    </span>
  );
}
