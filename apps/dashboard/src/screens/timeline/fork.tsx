import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { campaignPath, tablePath } from '../../navigation/paths';
import { Button, FormDialog, TextField } from '../../ui';

const ForkAt = graphql(`
  mutation ForkAt($campaignId: ID!, $at: Int!, $name: String, $commandId: ID) {
    fork(campaignId: $campaignId, at: $at, name: $name, commandId: $commandId) {
      id
      head {
        turn
      }
    }
  }
`);

export function Fork({ campaign, at }: { campaign: CampaignHead; at: number }): ReactNode {
  const t = useTranslations('timeline.fork');
  const navigate = useNavigate();
  const fork = useCommand(ForkAt);
  const [name, setName] = useState<string>();

  function start(): void {
    fork.send({ campaignId: campaign.id, at, name: name?.trim() ? name : null }, ({ fork: { id, head } }) =>
      navigate(head.turn === null ? campaignPath(id) : tablePath(id)),
    );
  }

  return (
    <>
      <Button onClick={() => setName('')}>{t('open')}</Button>
      {name !== undefined && (
        <FormDialog
          title={t('open')}
          submit={t('start')}
          command={fork}
          onSubmit={start}
          onClose={() => setName(undefined)}
        >
          <p>{t('hint', { number: at })}</p>
          <TextField label={t('name')} placeholder={campaign.name} value={name} onChange={setName} />
        </FormDialog>
      )}
    </>
  );
}
