import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { usePages } from '../../api/use-pages';
import { StatusStamp } from '../../components/campaign/status-stamp';
import { WhatIf } from '../../components/campaign/what-if';
import { dayOf } from '../../components/play-details/play';
import { campaignPath } from '../../navigation/paths';
import { Button, Caption, Collapsible, Empty, Loaded, RowLink, Section, useDay } from '../../ui';
import { type CampaignPage, Campaigns, type Group, groups, type ListedCampaign } from './campaign-list';

export function PastGames({ finished, archived }: { finished: CampaignPage; archived: number }): ReactNode {
  const t = useTranslations('squad');
  const newest = finished.edges.map(({ node }) => node);
  return (
    <Section title={t('finished')}>
      {newest.length > 0 ? <Rows campaigns={newest} /> : <Empty>{t('noneFinished')}</Empty>}
      <MoreGames group="finished" total={finished.totalCount} shown={newest.length} />
      <MoreGames group="archived" total={archived} />
    </Section>
  );
}

/** The games of a group after those that are `shown`. They are only fetched while it is open. */
export function MoreGames({ group, total, shown = 0 }: { group: Group; total: number; shown?: number }): ReactNode {
  const t = useTranslations('squad');
  if (total <= shown) return null;
  const title = group === 'playing' || group === 'finished' ? 'earlier' : group;
  return (
    <Collapsible lazy title={t(title, { count: total - shown })}>
      <GamesAfter group={group} shown={shown} />
    </Collapsible>
  );
}

function GamesAfter({ group, shown }: { group: Group; shown: number }): ReactNode {
  const t = useTranslations('squad');
  const pages = usePages(Campaigns, { id: useMembership().squadId, ...groups[group] }, ({ squad }) => squad.campaigns);
  return (
    <Loaded answer={pages}>
      {({ nodes, hasMore }) => (
        <>
          <Rows campaigns={nodes.slice(shown)} />
          {hasMore && <Button onClick={pages.showMore}>{t('older')}</Button>}
        </>
      )}
    </Loaded>
  );
}

function Rows({ campaigns }: { campaigns: ListedCampaign[] }): ReactNode {
  const day = useDay();
  return (
    <ul className="rows">
      {campaigns.map(({ id, name, givenName, imported, startedAt, playedOn, state, forkedFrom }) => (
        <RowLink key={id} to={campaignPath(id)}>
          <Caption
            title={givenName ?? imported?.missionName ?? name}
            detail={
              <>
                {day(playedOn ?? dayOf(startedAt))} <WhatIf campaign={{ forkedFrom }} />
              </>
            }
          />
          <StatusStamp status={imported?.result ?? state.status} />
        </RowLink>
      ))}
    </ul>
  );
}
