import type { ReactNode } from 'react';
import { useMembership } from '../../api/membership';
import { Caption } from '../../ui';

/** One entry of a game's box. The children are its editor, which viewers do not get. */
export function BoxRow({ name, facts, children }: { name: string; facts: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="row">
      <Caption title={name} detail={facts} />
      {useMembership().canWrite && children}
    </li>
  );
}
