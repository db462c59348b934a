import { createContext, use } from 'react';

interface Membership {
  squadId: string;
  squadName: string;
  token: string;
  memberId: string;
  isOwner: boolean;
  canWrite: boolean;
  /** Where the squad went, if it no longer plays here. */
  movedTo: string | null;
}

export const MembershipContext = createContext<Membership | undefined>(undefined);

export function useMembership(): Membership {
  const membership = use(MembershipContext);
  if (!membership) throw new Error('This screen belongs inside the squad layout');
  return membership;
}
