import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { forgetSquad } from '../../api/forget-squad';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { useLiveQuery } from '../../api/use-live-query';
import { isSite } from '../../device/site';
import { DialogButton, FormDialog, TextField } from '../../ui';
import { SaveSquad } from '../transfer/save-squad';

const Delete = graphql(`
  mutation DeleteSquad($squadId: ID!, $name: String!, $commandId: ID) {
    deleteSquad(squadId: $squadId, name: $name, commandId: $commandId)
  }
`);

/** Those for which this device may have kept something, such as a half-filled form. */
const RecentCampaignIds = graphql(`
  query RecentCampaignIds($squadId: ID!) {
    squad(id: $squadId) {
      campaigns(first: 100, imported: false) {
        edges {
          node {
            id
          }
        }
      }
    }
  }
`);

export function DeleteSquad(): ReactNode {
  const t = useTranslations('squad.delete');
  return (
    <div className="stack">
      <DialogButton tone="quiet" icon="bin" dialog={(close) => <DeleteDialog onClose={close} />}>
        {t('title')}
      </DialogButton>
    </div>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations('squad.delete');
  const { squadId, squadName, token } = useMembership();
  const navigate = useNavigate();
  const command = useCommand(Delete);
  const [name, setName] = useState('');
  const campaignIds = useLiveQuery(RecentCampaignIds, { squadId }).data?.squad.campaigns.edges.map(
    ({ node }) => node.id,
  );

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
