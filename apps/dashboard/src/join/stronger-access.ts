import { passes } from '../device/passes';
import { createClient } from '../graphql/client';
import { graphql, type Schema } from '../graphql/graphql';
import type { Access } from '../welcome/access';

const MyRole = graphql(`
  query MyRole {
    me {
      id
      role
    }
  }
`);

const weakestFirst: Schema<'Role'>[] = ['VIEWER', 'PLAYER', 'OWNER'];

/** An owner who tries out their own invitation must not lose the squad by it. */
export async function strongerAccess(granted: Access, language: string): Promise<Access> {
  const held = passes.read().find((it) => it.squadId === granted.squad.id);
  if (!held) return granted;

  const { data } = await createClient(language, held.token).query(MyRole, {});
  const outranks = data && weakestFirst.indexOf(data.me.role) > weakestFirst.indexOf(granted.member.role);
  return outranks ? { ...granted, token: held.token } : granted;
}
