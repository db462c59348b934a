import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../api/membership';
import { usePages } from '../../api/use-pages';
import { StatusStamp } from '../../components/campaign/status-stamp';
import { WhatIf } from '../../components/campaign/what-if';
import { dayOf } from '../../components/play-details/play';
import { campaignPath } from '../../navigation/paths';
import { Button, Caption, Collapsible, Empty, RowLink, Section, useDay } from '../../ui';
import { DiscardedCampaigns, type ListedCampaign } from './campaign-list';

interface PastGamesProps {
  finished: ListedCampaign[];
  archived: ListedCampaign[];
  onOlder: (() => void) | undefined;
}

const RECENT = 5;

export function PastGames({ finished, archived, onOlder }: PastGamesProps): ReactNode {
  const t = useTranslations('squad');
  const earlier = finished.slice(RECENT);
  return (
    <Section title={t('finished')}>
      {finished.length > 0 ? <Rows campaigns={finished.slice(0, RECENT)} /> : <Empty>{t('noneFinished')}</Empty>}
      {earlier.length > 0 && (
        <Collapsible title={t('earlier', { count: earlier.length })}>
          <Rows campaigns={earlier} />
        </Collapsible>
      )}
      {archived.length > 0 && (
        <Collapsible title={t('archived', { count: archived.length })}>
          <Rows campaigns={archived} />
        </Collapsible>
      )}
      {onOlder && <Button onClick={onOlder}>{t('older')}</Button>}
    </Section>
  );
}

/** Imported plays among them. */
export function DiscardedGames(): ReactNode {
  const t = useTranslations('squad');
  const { squadId: id } = useMembership();
  const { data, showMore } = usePages(DiscardedCampaigns, { id }, ({ squad }) => squad.campaigns);
  if (!data?.nodes.length) return null;
  return (
    <Collapsible title={t('discarded', { count: data.nodes.length })}>
      <Rows campaigns={data.nodes} />
      {data.hasMore && <Button onClick={showMore}>{t('older')}</Button>}
    </Collapsible>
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
