import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { WhatIf } from '../campaign/what-if';
import { useMembership } from '../frame/membership';
import { games, partsOf } from '../games/games';
import { ButtonLink, Caption } from '../look/button';
import { Icon } from '../look/icon';
import { Empty } from '../look/loaded';
import { Section } from '../look/screen';
import { campaignPath, gamePath } from '../paths';
import type { ListedCampaign } from './campaign-list';

/** Each game's next steps take a request of their own, so only the newest show theirs here. */
const WITH_STEPS = 5;

export function GamesInProgress({ campaigns }: { campaigns: ListedCampaign[] }): ReactNode {
  const t = useTranslations('squad');
  const { squadId, canWrite } = useMembership();
  const idle = campaigns.length === 0;
  return (
    <Section title={t('inProgress')}>
      {idle && <Empty>{t('noneInProgress')}</Empty>}
      {campaigns.map((campaign, index) => (
        <Folder key={campaign.id} campaign={campaign} withSteps={canWrite && index < WITH_STEPS} />
      ))}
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

function Folder({ campaign, withSteps }: { campaign: ListedCampaign; withSteps: boolean }): ReactNode {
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
