import { useEffect, useState } from 'react';
import { useRevision } from '../../api/changes';
import { clientFor } from '../../api/client';
import { codeOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import type { QueryResult } from '../../api/use-live-query';
import { tableInPlay } from '../../components/campaign/game-in-play';
import { credentials } from '../../device/credentials';
import type { JoinLink } from '../../navigation/join-link';
import { squadPath, tablePath } from '../../navigation/paths';

/** Sent again it changes nothing more, so it needs no `commandId`. */
const AcceptAsMember = graphql(`
  mutation AcceptAsMember($code: String!) {
    recognised: acceptInvitationAsMember(code: $code)
  }
`);

/** `leadsTo` is where the link takes a device that is already in its squad, and null for any other. */
type ExistingMembership = QueryResult<{ leadsTo: string | null }>;

/** A link does not name its squad, so each credential on this device is tried. */
async function findMembership(code: string, table: string | undefined): Promise<ExistingMembership> {
  for (const credential of credentials.read()) {
    const { data, error } = await clientFor(credential).mutation(AcceptAsMember, { code });
    // Joining anew without an answer could cost a member their seats.
    if (error && codeOf(error) !== 'UNAUTHENTICATED') return { data: undefined, error };
    if (!data?.recognised) continue;
    const leadsTo = table ? tablePath(table) : await tableInPlay(credential);
    return { data: { leadsTo: leadsTo ?? squadPath(credential.squadId) }, error: undefined };
  }
  return { data: { leadsTo: null }, error: undefined };
}

export function useExistingMembership({ code, table }: JoinLink): ExistingMembership {
  const [answer, setAnswer] = useState<ExistingMembership>({ data: undefined, error: undefined });
  const revision = useRevision();
  const known = answer.data !== undefined;
  useEffect(() => {
    if (!known) void findMembership(code, table).then(setAnswer);
  }, [code, table, known, revision]);
  return answer;
}
