import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { FormDialog, IconButton, TextField } from '../../ui';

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
        <FormDialog
          title={t('squad.rename')}
          command={rename}
          onClose={close}
          onSubmit={() => rename.send({ squadId, name }, close)}
        >
          <TextField label={t('welcome.squadName')} value={name} onChange={setName} required />
        </FormDialog>
      )}
    </>
  );
}
