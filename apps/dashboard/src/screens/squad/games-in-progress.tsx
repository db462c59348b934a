import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { WhatIf } from '../../components/campaign/what-if';
import { games, partsOf } from '../../games/registry/parts';
import { campaignPath, gamePath } from '../../navigation/paths';
import { ButtonLink, Caption, Empty, Icon, Section } from '../../ui';
import type { CampaignPage, ListedCampaign } from './campaign-list';
import { MoreGames } from './past-games';

export function GamesInProgress({ playing: { edges, totalCount } }: { playing: CampaignPage }): ReactNode {
  const t = useTranslations('squad');
  const { squadId, canWrite } = useMembership();
  const idle = totalCount === 0;
  return (
    <Section title={t('inProgress')}>
      {idle && <Empty>{t('noneInProgress')}</Empty>}
      {edges.map(({ node }) => (
        <CampaignCard key={node.id} campaign={node} withSteps={canWrite} />
      ))}
      <MoreGames group="playing" total={totalCount} shown={edges.length} />
      {canWrite && (
        <div className="pair">
          {games.map(({ id, slug, name }) => (
            <ButtonLink
              key={slug}
              data-game={slug}
              tone={idle ? 'primary' : 'plain'}
              to={gamePath(squadId, slug, 'setup')}
            >
              <Caption title={name} detail={t('newGame', { game: id })} />
            </ButtonLink>
          ))}
        </div>
      )}
    </Section>
  );
}

function CampaignCard({ campaign, withSteps }: { campaign: ListedCampaign; withSteps: boolean }): ReactNode {
  const game = partsOf(campaign.game);
  return (
    <article className="folder card stack" data-game={game.slug}>
      <Link to={campaignPath(campaign.id)} className="spread">
        <div>
          <h3 dir="auto">{campaign.name}</h3>
          <p className="hint">{campaign.state.headline}</p>
          <WhatIf campaign={campaign} />
        </div>
        <Icon name="forward" />
      </Link>
      {withSteps && <game.NextSteps campaignId={campaign.id} />}
    </article>
  );
}
