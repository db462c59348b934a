import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { forgetSquad } from '../../api/forget-squad';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { isSite } from '../../device/site';
import { DialogButton, FormDialog, TextField } from '../../ui';
import { SaveSquad } from '../transfer/save-squad';

const Delete = graphql(`
  mutation DeleteSquad($squadId: ID!, $name: String!, $commandId: ID) {
    deleteSquad(squadId: $squadId, name: $name, commandId: $commandId)
  }
`);

interface DeleteSquadProps {
  /** Those for which this device may have kept something, such as a half-filled form. */
  campaignIds: string[];
}

export function DeleteSquad({ campaignIds }: DeleteSquadProps): ReactNode {
  const t = useTranslations('squad.delete');
  return (
    <div className="stack">
      <DialogButton
        tone="quiet"
        icon="bin"
        dialog={(close) => <DeleteDialog campaignIds={campaignIds} onClose={close} />}
      >
        {t('title')}
      </DialogButton>
    </div>
  );
}

function DeleteDialog({ campaignIds, onClose }: DeleteSquadProps & { onClose: () => void }): ReactNode {
  const t = useTranslations('squad.delete');
  const { squadId, squadName, token } = useMembership();
  const navigate = useNavigate();
  const command = useCommand(Delete);
  const [name, setName] = useState('');

  async function leave(): Promise<void> {
    await navigate('/', { replace: true });
    forgetSquad({ squadId, token }, campaignIds);
  }

  return (
    <FormDialog
      title={t('title')}
      danger={t('confirm')}
      command={command}
      onClose={onClose}
      onSubmit={() => command.send({ squadId, name }, leave)}
    >
      <p>{t(isSite ? 'fromDevice' : 'fromServer')}</p>
      <p>{t('saveFirst')}</p>
      <SaveSquad />
      <TextField
        label={t('typeName', { name: squadName })}
        value={name}
        onChange={setName}
        autoCapitalize="none"
        required
      />
    </FormDialog>
  );
}
