import './box.css';
import type { ReactNode } from 'react';
import type { Schema } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { Caption, SourceMark } from '../../ui';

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

/** One entry of a game's box. The children are its editor, which viewers do not get. */
export function BoxRow({ name, facts, children }: { name: string; facts: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="row">
      <Caption title={name} detail={facts} />
      {useMembership().canWrite && children}
    </li>
  );
}
