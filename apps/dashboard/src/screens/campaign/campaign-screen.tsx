import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { type CampaignHead, isSetUp, useCampaignHead } from '../../components/campaign/campaign-head';
import { useRememberGame } from '../../components/campaign/game-in-play';
import { StatusStamp } from '../../components/campaign/status-stamp';
import { UndoRedo } from '../../components/campaign/undo-redo';
import { WhatIf } from '../../components/campaign/what-if';
import { ShareFeat } from '../../components/feats/share-feat';
import { overviews } from '../../games/registry/overviews';
import { partsOf } from '../../games/registry/parts';
import { nextPath, squadPath, tablePath, timelinePath } from '../../navigation/paths';
import { BottomBar, ButtonLink, Loaded, Note, Screen } from '../../ui';
import { ImportedPlayNote } from '../transfer/imported-play-note';
import { Filing, RenameCampaign } from './filing';

export default function CampaignScreen(): ReactNode {
  return <Loaded answer={useCampaignHead()}>{({ campaign }) => <Campaign campaign={campaign} />}</Loaded>;
}

function Campaign({ campaign }: { campaign: CampaignHead }): ReactNode {
  const t = useTranslations('campaign');
  const next = useTranslations('challenges.next');
  const { squadId, squadName, canWrite } = useMembership();
  const game = partsOf(campaign.game);
  // A series of missions is never over, so each is shared from its report.
  const isOver = campaign.state.__typename === 'VSabotageState' && campaign.state.status !== 'PLAYING';
  const { Overview } = overviews[campaign.game];
  useRememberGame(campaign);

  return (
    <Screen
      title={campaign.name}
      back={{ to: squadPath(squadId), label: squadName }}
      aside={
        <div className="campaign-aside">
          {campaign.state.status !== 'PLAYING' && <StatusStamp status={campaign.state.status} />}
          {canWrite && <RenameCampaign campaign={campaign} />}
        </div>
      }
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
      <WhatIf campaign={{ forkedFrom: campaign.forkedFrom }} />
      <ImportedPlayNote campaignId={campaign.id} />
      {campaign.discarded && <Note>{t('discard.note')}</Note>}
      {campaign.archived && !campaign.discarded && !campaign.imported && <Note>{t('isArchived')}</Note>}
      {isSetUp(campaign.state) && <Overview campaignId={campaign.id} />}
      {isOver && !campaign.forkedFrom && !campaign.discarded && <ShareFeat of={{ campaignId: campaign.id }} />}
      {canWrite && <Filing campaign={campaign} />}
      {canWrite && !campaign.archived && (
        <BottomBar>
          <UndoRedo campaign={campaign} />
          {isSetUp(campaign.state) && <game.NextSteps campaignId={campaign.id} />}
          {isOver && (
            <ButtonLink tone="primary" to={nextPath(squadId, game.slug)}>
              {next('title')}
            </ButtonLink>
          )}
        </BottomBar>
      )}
    </Screen>
  );
}
