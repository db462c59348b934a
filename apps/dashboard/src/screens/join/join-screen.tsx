import { type ReactNode, useEffect, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { type CombinedError, useQuery } from 'urql';
import { useTranslations } from 'use-intl';
import { useRevision } from '../../api/changes';
import { clientFor } from '../../api/client';
import { codeOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import type { QueryResult } from '../../api/use-live-query';
import { tableInPlay } from '../../components/campaign/game-in-play';
import { AppHeader } from '../../components/header/app-header';
import { EnterLink } from '../../components/invitations/enter-link';
import { credentials } from '../../device/credentials';
import { deviceName } from '../../device/device-name';
import { asShortCode, type JoinLink, readJoinLink } from '../../navigation/join-link';
import { squadPath, tablePath } from '../../navigation/paths';
import { Button, ErrorNote, Form, Loaded, Screen, TextField } from '../../ui';
import { NotFound } from '../errors/error-screens';
import { AccessFields, useEnterSquad } from '../welcome/access';

const AcceptInvitation = graphql(
  `
    mutation AcceptInvitation($code: String!, $name: String, $deviceName: String, $commandId: ID) {
      access: acceptInvitation(code: $code, name: $name, deviceName: $deviceName, commandId: $commandId) {
        ...AccessFields
      }
    }
  `,
  [AccessFields],
);

/** Sent again it changes nothing more, so it needs no `commandId`. */
const AcceptAsMember = graphql(`
  mutation AcceptAsMember($code: String!) {
    recognised: acceptInvitationAsMember(code: $code)
  }
`);

const CheckInvitation = graphql(`
  query CheckInvitation($code: String!) {
    checkInvitation(code: $code)
  }
`);

export default function JoinScreen(): ReactNode {
  const { hash } = useLocation();
  const link = readJoinLink(hash);
  return link.code ? <Invitation key={hash} {...link} /> : <NotFound />;
}

function Invitation(link: JoinLink): ReactNode {
  const t = useTranslations('join');
  const answer = useExistingMembership(link);
  const { checking, refusal } = useCodeCheck(link, answer.data?.leadsTo === null);
  return (
    <>
      <AppHeader />
      {refusal ? (
        <Screen narrow title={t('kicker')}>
          <ErrorNote error={refusal} />
          <EnterLink open initial={asShortCode(link.code)} />
        </Screen>
      ) : (
        <Screen narrow kicker={t('kicker')} title={t(link.forDevice ? 'device.title' : 'member.title')}>
          <Loaded answer={answer}>
            {({ leadsTo }) => (leadsTo ? <Navigate replace to={leadsTo} /> : !checking && <Join {...link} />)}
          </Loaded>
        </Screen>
      )}
    </>
  );
}

/**
 * Spares a newcomer typing a name for a wrong code. A device link is not checked: it asks for no name, and a device
 * whose answer was lost must be able to send it again when it is used up.
 */
function useCodeCheck(
  { code, forDevice }: JoinLink,
  isNewcomer: boolean,
): { checking: boolean; refusal: CombinedError | undefined } {
  const [{ fetching, error }] = useQuery({
    query: CheckInvitation,
    variables: { code },
    pause: forDevice || !isNewcomer,
  });
  return { checking: fetching, refusal: codeOf(error) === 'NOT_FOUND' ? error : undefined };
}

function Join({ code, forDevice, table }: JoinLink): ReactNode {
  const t = useTranslations('join');
  const [name, setName] = useState('');
  // If the answer is lost, a name typed another way must not make a second member.
  const accept = useCommand(AcceptInvitation, { code });
  const enter = useEnterSquad({ replace: true, table });
  const kind = forDevice ? 'device' : 'member';
  return (
    <>
      <p className="lead">{t(`${kind}.text`)}</p>
      <Form onSubmit={() => accept.send({ code, name: forDevice ? null : name, deviceName: deviceName() }, enter)}>
        {!forDevice && <TextField label={t('name')} value={name} onChange={setName} required />}
        <ErrorNote error={accept.error} />
        <Button type="submit" tone="primary" waiting={accept.pending}>
          {t(`${kind}.accept`)}
        </Button>
      </Form>
      {codeOf(accept.error) === 'NOT_FOUND' && <EnterLink open initial={asShortCode(code)} />}
      {!forDevice && <p className="hint">{t('otherDevice')}</p>}
    </>
  );
}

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

function useExistingMembership({ code, table }: JoinLink): ExistingMembership {
  const [answer, setAnswer] = useState<ExistingMembership>({ data: undefined, error: undefined });
  const revision = useRevision();
  const known = answer.data !== undefined;
  useEffect(() => {
    if (!known) void findMembership(code, table).then(setAnswer);
  }, [code, table, known, revision]);
  return answer;
}
