import { graphql, type ResultOf } from '../../api/graphql';

export const InvitationFields = graphql(`
  fragment InvitationFields on Invitation {
    id
    role
    forDevice
    forRecovery
    memberId
    expiresAt
  }
`);

export const LinkFields = graphql(
  `
    fragment LinkFields on InvitationLink {
      code
      shortCode
      lanOrigin
      publicOrigin
      invitation {
        ...InvitationFields
      }
    }
  `,
  [InvitationFields],
);

export type InvitationLink = ResultOf<typeof LinkFields>;

/** A link of the kind `member` signs in as someone other than the viewer. */
export function kindOf(
  { forRecovery, memberId, role }: ResultOf<typeof InvitationFields>,
  viewerId: string,
): 'recovery' | 'device' | 'member' | 'viewer' | 'player' {
  if (forRecovery) return 'recovery';
  if (memberId) return memberId === viewerId ? 'device' : 'member';
  return role === 'VIEWER' ? 'viewer' : 'player';
}
