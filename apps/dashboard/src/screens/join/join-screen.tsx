import { type ReactNode, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import { AppHeader } from '../../components/header/app-header';
import { type JoinLink, readJoinLink } from '../../navigation/join-link';
import { Button, ErrorNote, Form, Loaded, Screen, TextField } from '../../ui';
import { NotFound } from '../errors/error-screens';
import { AccessFields, useEnterSquad } from '../welcome/access';
import { useExistingMembership } from './use-existing-membership';

const AcceptInvitation = graphql(
  `
    mutation AcceptInvitation($code: String!, $name: String, $commandId: ID) {
      access: acceptInvitation(code: $code, name: $name, commandId: $commandId) {
        ...AccessFields
      }
    }
  `,
  [AccessFields],
);

export default function JoinScreen(): ReactNode {
  const { hash } = useLocation();
  const link = readJoinLink(hash);
  return link.code ? <Invitation key={hash} {...link} /> : <NotFound />;
}

function Invitation(link: JoinLink): ReactNode {
  const t = useTranslations('join');
  const answer = useExistingMembership(link);
  return (
    <>
      <AppHeader />
      <Screen narrow kicker={t('kicker')} title={t(link.forDevice ? 'device.title' : 'member.title')}>
        <Loaded answer={answer}>
          {({ leadsTo }) => (leadsTo ? <Navigate replace to={leadsTo} /> : <Join {...link} />)}
        </Loaded>
      </Screen>
    </>
  );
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
      <Form onSubmit={() => accept.send({ code, name: forDevice ? null : name }, enter)}>
        {!forDevice && <TextField label={t('name')} value={name} onChange={setName} required />}
        <ErrorNote error={accept.error} />
        <Button type="submit" tone="primary" disabled={accept.pending}>
          {t(`${kind}.accept`)}
        </Button>
      </Form>
      {!forDevice && <p className="hint">{t('otherDevice')}</p>}
    </>
  );
}
