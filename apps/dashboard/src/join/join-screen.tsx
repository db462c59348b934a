import { type ReactNode, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import { NotFound } from '../frame/dead-ends';
import { Masthead } from '../frame/masthead';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../look/button';
import { Form, TextField } from '../look/fields';
import { Loaded, Problem } from '../look/loaded';
import { Screen } from '../look/screen';
import { AccessFields, useEnterSquad } from '../welcome/access';
import { type JoinLink, readJoinLink } from './join-link';
import { useRecognition } from './use-recognition';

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
  const answer = useRecognition(link);
  return (
    <>
      <Masthead />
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
        <Problem error={accept.error} />
        <Button type="submit" tone="primary" disabled={accept.pending}>
          {t(`${kind}.accept`)}
        </Button>
      </Form>
      {!forDevice && <p className="hint">{t('otherDevice')}</p>}
    </>
  );
}
