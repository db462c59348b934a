import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { CommandButton } from '../../ui';

const ArchiveCampaign = graphql(`
  mutation ArchiveCampaign($campaignId: ID!, $archived: Boolean!, $commandId: ID) {
    archiveCampaign(campaignId: $campaignId, archived: $archived, commandId: $commandId) {
      id
    }
  }
`);

export function Archive({ campaign: { id, archived } }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const archive = useCommand(ArchiveCampaign);
  return (
    <div className="stack">
      <CommandButton
        icon="box"
        tone={archived ? 'primary' : 'quiet'}
        command={archive}
        onClick={() => archive.send({ campaignId: id, archived: !archived })}
      >
        {t(archived ? 'restore' : 'archive')}
      </CommandButton>
    </div>
  );
}
