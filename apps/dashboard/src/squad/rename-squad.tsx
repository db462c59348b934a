import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { IconButton } from '../look/button';
import { TextField } from '../look/fields';
import { FormSheet } from '../look/sheet';

const Rename = graphql(`
  mutation RenameSquad($squadId: ID!, $name: String!, $commandId: ID) {
    renameSquad(squadId: $squadId, name: $name, commandId: $commandId) {
      id
    }
  }
`);

export function RenameSquad(): ReactNode {
  const t = useTranslations();
  const { squadId, squadName } = useMembership();
  const [name, setName] = useState<string>();
  const rename = useCommand(Rename);
  const close = (): void => setName(undefined);

  return (
    <>
      <IconButton icon="pencil" label={t('squad.rename')} onClick={() => setName(squadName)} />
      {name !== undefined && (
        <FormSheet
          title={t('squad.rename')}
          command={rename}
          onClose={close}
          onSubmit={() => rename.send({ squadId, name }, close)}
        >
          <TextField label={t('welcome.squadName')} value={name} onChange={setName} required />
        </FormSheet>
      )}
    </>
  );
}
