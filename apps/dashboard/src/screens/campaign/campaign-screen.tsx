import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { useCommand } from '../../api/use-command';
import { type CampaignHead, useCampaignHead } from '../../components/campaign/campaign-head';
import { useRememberGame } from '../../components/campaign/game-in-play';
import { StatusStamp } from '../../components/campaign/status-stamp';
import { UndoRedo } from '../../components/campaign/undo-redo';
import { WhatIf } from '../../components/campaign/what-if';
import { partsOf } from '../../games/registry/parts';
import { squadPath, tablePath, timelinePath } from '../../navigation/paths';
import { BottomBar, ButtonLink, CommandButton, Loaded, Note, Screen } from '../../ui';
import { ImportedPlayNote } from '../transfer/imported-play-note';

const ArchiveCampaign = graphql(`
  mutation ArchiveCampaign($campaignId: ID!, $archived: Boolean!, $commandId: ID) {
    archiveCampaign(campaignId: $campaignId, archived: $archived, commandId: $commandId) {
      id
    }
  }
`);

export default function CampaignScreen(): ReactNode {
  return <Loaded answer={useCampaignHead()}>{({ campaign }) => <Campaign campaign={campaign} />}</Loaded>;
}

function Campaign({ campaign }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const { squadId, squadName, canWrite } = useMembership();
  const game = partsOf(campaign.game);
  useRememberGame(campaign);

  return (
    <Screen
      title={campaign.name}
      back={{ to: squadPath(squadId), label: squadName }}
      aside={campaign.state.status !== 'PLAYING' && <StatusStamp status={campaign.state.status} />}
    >
      <div className="lead spread">
        <p>{campaign.state.headline}</p>
        <div className="campaign-links">
          {campaign.state.status === 'PLAYING' && (
            <ButtonLink tone="quiet" icon="die" to={tablePath(campaign.id)}>
              {t('table')}
            </ButtonLink>
          )}
          <ButtonLink tone="quiet" icon="clock" to={timelinePath(campaign.id)}>
            {t('timeline')}
          </ButtonLink>
        </div>
      </div>
      <WhatIf campaign={campaign} />
      <ImportedPlayNote campaignId={campaign.id} />
      {campaign.archived && <Note>{t('isArchived')}</Note>}
      <game.Overview campaignId={campaign.id} />
      {canWrite && !campaign.archived && <Archive campaign={campaign} />}
      {canWrite && campaign.archived && (
        <BottomBar>
          <Archive campaign={campaign} />
        </BottomBar>
      )}
      {canWrite && !campaign.archived && (
        <BottomBar>
          <UndoRedo campaign={campaign} />
          <game.NextSteps campaignId={campaign.id} />
        </BottomBar>
      )}
    </Screen>
  );
}

function Archive({ campaign: { id, archived } }: { campaign: CampaignHead }): ReactNode {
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
