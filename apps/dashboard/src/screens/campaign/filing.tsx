import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useCommand } from '../../api/use-command';
import type { CampaignHead } from '../../components/campaign/campaign-head';
import { BottomBar, Button, CommandButton, RenameButton } from '../../ui';
import { DiscardDialog } from './discard-dialog';

const Rename = graphql(`
  mutation RenameCampaign($campaignId: ID!, $name: String!, $commandId: ID) {
    renameCampaign(campaignId: $campaignId, name: $name, commandId: $commandId) {
      id
    }
  }
`);

const Archive = graphql(`
  mutation ArchiveCampaign($campaignId: ID!, $archived: Boolean!, $commandId: ID) {
    archiveCampaign(campaignId: $campaignId, archived: $archived, commandId: $commandId) {
      id
    }
  }
`);

export function RenameCampaign({ campaign }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const rename = useCommand(Rename);
  return (
    <RenameButton
      title={t('rename')}
      label={t('name')}
      name={campaign.name}
      command={rename}
      onRename={(name, close) => rename.send({ campaignId: campaign.id, name }, close)}
    />
  );
}

/** Archives, discards and restores. */
export function Filing({ campaign: { id: campaignId, archived, discarded } }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const archive = useCommand(Archive);
  // An open dialog keeps its meaning if someone else discards or restores the game meanwhile.
  const [discarding, setDiscarding] = useState<boolean>();
  const toggleArchived = (): void => archive.send({ campaignId, archived: !archived });

  return (
    <>
      <div className="stack">
        {!archived && (
          <CommandButton icon="box" tone="quiet" command={archive} onClick={toggleArchived}>
            {t('archive')}
          </CommandButton>
        )}
        {!discarded && (
          <Button icon="bin" tone="quiet" onClick={() => setDiscarding(true)}>
            {t('discard.title')}
          </Button>
        )}
      </div>
      {archived && (
        <BottomBar>
          <div className="stack">
            <CommandButton
              icon="box"
              tone="primary"
              command={archive}
              onClick={discarded ? () => setDiscarding(false) : toggleArchived}
            >
              {t('restore')}
            </CommandButton>
          </div>
        </BottomBar>
      )}
      {discarding !== undefined && (
        <DiscardDialog campaignId={campaignId} discarded={discarding} onClose={() => setDiscarding(undefined)} />
      )}
    </>
  );
}
