import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../graphql/graphql';
import { useCommand } from '../graphql/use-command';
import { CommandButton } from '../look/loaded';
import type { CampaignHead } from './campaign-head';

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
