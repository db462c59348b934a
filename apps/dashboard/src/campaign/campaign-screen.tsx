import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useRememberGame } from '../frame/game-in-play';
import { useMembership } from '../frame/membership';
import { partsOf } from '../games/games';
import { ButtonLink } from '../look/button';
import { Loaded } from '../look/loaded';
import { Note } from '../look/marks';
import { Dock, Screen } from '../look/screen';
import { squadPath, tablePath, timelinePath } from '../paths';
import { ImportedNote } from '../transfer/imported-note';
import { Archive } from './archive';
import { type CampaignHead, useCampaignHead } from './campaign-head';
import { StatusStamp } from './status-stamp';
import { UndoRedo } from './undo-redo';
import { WhatIf } from './what-if';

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
      <ImportedNote campaignId={campaign.id} />
      {campaign.archived && <Note>{t('isArchived')}</Note>}
      <game.Standing campaignId={campaign.id} />
      {canWrite && !campaign.archived && <Archive campaign={campaign} />}
      {canWrite && campaign.archived && (
        <Dock>
          <Archive campaign={campaign} />
        </Dock>
      )}
      {canWrite && !campaign.archived && (
        <Dock>
          <UndoRedo campaign={campaign} />
          <game.NextSteps campaignId={campaign.id} />
        </Dock>
      )}
    </Screen>
  );
}
