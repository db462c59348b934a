import { graphql, type ResultOf } from '../../api/graphql';

export const Roster = graphql(`
  query Roster($squadId: ID!) {
    squad(id: $squadId) {
      members {
        id
        name
        role
        revoked
        forgotten
      }
    }
  }
`);

export type Member = ResultOf<typeof Roster>['squad']['members'][number];

/** With the name to show, even for an owner who gave none. */
export type NamedMember = Member & { name: string };
