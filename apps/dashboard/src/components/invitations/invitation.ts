import { graphql, type ResultOf } from '../../api/graphql';

export const InvitationFields = graphql(`
  fragment InvitationFields on Invitation {
    id
    role
    forDevice
    expiresAt
  }
`);

export const LinkFields = graphql(
  `
    fragment LinkFields on InvitationLink {
      code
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

export function kindOf({ forDevice, role }: ResultOf<typeof InvitationFields>): 'device' | 'viewer' | 'player' {
  if (forDevice) return 'device';
  return role === 'VIEWER' ? 'viewer' : 'player';
}
