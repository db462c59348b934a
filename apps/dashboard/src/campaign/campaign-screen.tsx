import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../frame/membership';
import { screensOf } from '../games/games';
import { ButtonLink } from '../look/button';
import { Loaded } from '../look/loaded';
import { Note } from '../look/marks';
import { Dock, Screen } from '../look/screen';
import { squadPath, timelinePath } from '../paths';
import { Archive } from './archive';
import { type CampaignHead, useCampaignHead } from './campaign-head';
import { StatusStamp } from './status-stamp';
import { UndoRedo } from './undo-redo';

export default function CampaignScreen(): ReactNode {
  return <Loaded answer={useCampaignHead()}>{({ campaign }) => <Campaign campaign={campaign} />}</Loaded>;
}

function Campaign({ campaign }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const { squadId, squadName, canWrite } = useMembership();
  const game = screensOf(campaign.game);

  return (
    <Screen
      title={campaign.name}
      back={{ to: squadPath(squadId), label: squadName }}
      aside={<StatusStamp status={campaign.state.status} />}
    >
      <p className="lead">{campaign.state.headline}</p>
      {campaign.archived && <Note>{t('isArchived')}</Note>}
      <game.Standing campaignId={campaign.id} />
      <div className="pair">
        <ButtonLink icon="clock" to={timelinePath(campaign.id)}>
          {t('timeline')}
        </ButtonLink>
        {canWrite && <Archive campaign={campaign} />}
      </div>
      {canWrite && !campaign.archived && (
        <Dock>
          <UndoRedo campaign={campaign} />
          <game.NextSteps campaignId={campaign.id} />
        </Dock>
      )}
    </Screen>
  );
}
