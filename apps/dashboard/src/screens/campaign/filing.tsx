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
export function Filing({ campaign }: { campaign: CampaignHead }): ReactNode {
  const { id: campaignId, archived, discarded, imported } = campaign;
  const t = useTranslations('campaign');
  const archive = useCommand(Archive);
  // An open dialog keeps its meaning if someone else discards or restores the game meanwhile.
  const [discarding, setDiscarding] = useState<boolean>();
  const toggleArchived = (): void => archive.send({ campaignId, archived: !archived });
  // An imported play is archived from the start, and a prominent Restore would say that it does not count.
  const offersRestore = discarded || (archived && !imported);

  return (
    <>
      <div className="stack">
        {!offersRestore && (
          <CommandButton icon="box" tone="quiet" command={archive} onClick={toggleArchived}>
            {t(archived ? 'reopen' : 'archive')}
          </CommandButton>
        )}
        {!discarded && (
          <Button icon="bin" tone="quiet" onClick={() => setDiscarding(true)}>
            {t('discard.title')}
          </Button>
        )}
      </div>
      {offersRestore && (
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
