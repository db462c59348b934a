import { graphql, type ResultOf } from '../../api/graphql';

export const MemberDevices = graphql(`
  query MemberDevices($squadId: ID!, $memberId: ID!) {
    squad(id: $squadId) {
      member(id: $memberId) {
        devices {
          id
          name
          method
          role
          signedInAt
          current
        }
      }
    }
  }
`);

export const SignOutDevice = graphql(`
  mutation SignOutDevice($squadId: ID!, $deviceId: ID!, $commandId: ID) {
    signOutDevice(squadId: $squadId, deviceId: $deviceId, commandId: $commandId)
  }
`);

export type Device = NonNullable<ResultOf<typeof MemberDevices>['squad']['member']>['devices'][number];
