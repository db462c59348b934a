import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import { isSite } from '../../device/site';
import { deviceName } from '../../device/device-name';
import { Button, CommandButton, ErrorNote, Form, TextField } from '../../ui';
import { AccessFields, useEnterSquad } from './access';

const CreateSquad = graphql(
  `
    mutation CreateSquad($name: String!, $ownerName: String, $deviceName: String, $commandId: ID) {
      access: createSquad(name: $name, ownerName: $ownerName, deviceName: $deviceName, commandId: $commandId) {
        ...AccessFields
      }
    }
  `,
  [AccessFields],
);

const CreateDemoSquad = graphql(
  `
    mutation CreateDemoSquad($commandId: ID) {
      access: createDemoSquad(commandId: $commandId) {
        ...AccessFields
      }
    }
  `,
  [AccessFields],
);

/** The page has nothing else to do while the engine makes the squad. */
function useSquadScreenAhead(isMaking: boolean): void {
  useEffect(() => {
    if (isSite && isMaking) import('../squad/squad-screen').catch(() => undefined);
  }, [isMaking]);
}

export function StartSquad(): ReactNode {
  const t = useTranslations('welcome');
  const [typed, setTyped] = useState<string>();
  const [ownerName, setOwnerName] = useState('');
  const create = useCommand(CreateSquad);
  const enter = useEnterSquad({ replace: false });
  const name = typed ?? t('defaultName');
  useSquadScreenAhead(create.pending);

  return (
    <Form onSubmit={() => create.send({ name, ownerName: ownerName.trim() || null, deviceName: deviceName() }, enter)}>
      <div className="pair">
        <TextField label={t('squadName')} value={name} onChange={setTyped} required />
        <TextField label={t('ownerName')} value={ownerName} onChange={setOwnerName} placeholder={t('optional')} />
      </div>
      <ErrorNote error={create.error} />
      <Button type="submit" tone="primary" waiting={create.pending}>
        {t(isSite && create.pending ? 'starting' : 'start')}
      </Button>
    </Form>
  );
}

export function OpenDemo(): ReactNode {
  const t = useTranslations('welcome');
  const create = useCommand(CreateDemoSquad);
  const enter = useEnterSquad({ replace: false });
  useSquadScreenAhead(create.pending);
  return (
    <CommandButton icon="eye" command={create} onClick={() => create.send({}, enter)}>
      {t(create.pending ? 'preparingDemo' : 'demo')}
    </CommandButton>
  );
}
