import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { useLocale, useTranslations } from 'use-intl';
import { NotFound } from '../frame/dead-ends';
import { Masthead } from '../frame/masthead';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../look/button';
import { Form, TextField } from '../look/fields';
import { Problem } from '../look/loaded';
import { Screen } from '../look/screen';
import { AccessFields, useEnterSquad } from '../welcome/access';
import { readJoinLink } from './join-link';
import { strongerAccess } from './stronger-access';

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
  const t = useTranslations('join');
  const language = useLocale();
  const { code, forDevice, table } = readJoinLink(useLocation().hash);
  const [name, setName] = useState('');
  const accept = useCommand(AcceptInvitation);
  const enter = useEnterSquad({ replace: true, table });
  const kind = forDevice ? 'device' : 'member';

  function join(): void {
    accept.send({ code, name: forDevice ? null : name }, async ({ access }) =>
      enter({ access: await strongerAccess(access, language) }),
    );
  }

  if (!code) return <NotFound />;
  return (
    <>
      <Masthead />
      <Screen narrow kicker={t('kicker')} title={t(`${kind}.title`)}>
        <p className="lead">{t(`${kind}.text`)}</p>
        <Form onSubmit={join}>
          {!forDevice && <TextField label={t('name')} value={name} onChange={setName} required />}
          <Problem error={accept.error} />
          <Button type="submit" tone="primary" disabled={accept.pending}>
            {t(`${kind}.accept`)}
          </Button>
        </Form>
      </Screen>
    </>
  );
}
