import { useEffect, useState } from 'react';
import { passes } from '../device/passes';
import { tableInPlay } from '../frame/game-in-play';
import { useRevision } from '../graphql/changes';
import { createClient } from '../graphql/client';
import { codeOf } from '../graphql/errors';
import { graphql } from '../graphql/graphql';
import type { Answer } from '../graphql/use-live-query';
import { chosenLanguage } from '../language/languages';
import { squadPath, tablePath } from '../paths';
import type { JoinLink } from './join-link';

/** Sent again it changes nothing more, so it needs no `commandId`. */
const AcceptAsMember = graphql(`
  mutation AcceptAsMember($code: String!) {
    recognised: acceptInvitationAsMember(code: $code)
  }
`);

/** `leadsTo` is where the link takes a device that is already in its squad, and null for any other. */
type Recognition = Answer<{ leadsTo: string | null }>;

/** A link does not name its squad, so each pass on this device is tried. */
async function recognise(code: string, table: string | undefined): Promise<Recognition> {
  for (const pass of passes.read()) {
    const { data, error } = await createClient(chosenLanguage.read(), pass.token, pass.squadId).mutation(
      AcceptAsMember,
      { code },
    );
    // Joining anew without an answer could cost a member their seats.
    if (error && codeOf(error) !== 'UNAUTHENTICATED') return { data: undefined, error };
    if (!data?.recognised) continue;
    const leadsTo = table ? tablePath(table) : await tableInPlay(pass);
    return { data: { leadsTo: leadsTo ?? squadPath(pass.squadId) }, error: undefined };
  }
  return { data: { leadsTo: null }, error: undefined };
}

export function useRecognition({ code, table }: JoinLink): Recognition {
  const [answer, setAnswer] = useState<Recognition>({ data: undefined, error: undefined });
  const revision = useRevision();
  const known = answer.data !== undefined;
  useEffect(() => {
    if (!known) void recognise(code, table).then(setAnswer);
  }, [code, table, known, revision]);
  return answer;
}
