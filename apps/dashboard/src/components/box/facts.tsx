import './box.css';
import type { ReactNode } from 'react';
import type { Schema } from '../../api/graphql';
import { SourceMark } from '../../ui';

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <span className="facts">{children}</span>;
}

/** A value of the box, and where it comes from. */
export function Fact({ source, children }: { source: Schema<'Source'> | undefined; children: ReactNode }): ReactNode {
  return (
    <span>
      {children} {source && <SourceMark source={source} />}
    </span>
  );
}
