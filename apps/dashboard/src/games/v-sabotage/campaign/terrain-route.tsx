import './route.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { groupBy } from '../../../data/group-by';
import { Icon } from '../../../ui';
import { reportPath } from '../model/paths';
import { isSettled, type Terrain } from '../model/state';

interface TerrainRouteProps {
  terrains: Terrain[];
  /** Given, settled terrains lead to their reports. */
  campaignId?: string;
}

const icons = { WON: 'check', LOST: 'cross', IN_PLAY: 'flag', AHEAD: undefined, ABANDONED: undefined } as const;

export function TerrainRoute({ terrains, campaignId }: TerrainRouteProps): ReactNode {
  return (
    <ol className="route">
      {[...groupBy(terrains, ({ stage }) => stage)].map(([stage, twins]) => (
        <li key={stage}>
          {twins.map((terrain) =>
            campaignId && isSettled(terrain) ? (
              <Link
                key={terrain.number}
                className="waypoint"
                data-status={terrain.status}
                to={reportPath(campaignId, terrain.number)}
              >
                <RouteTerrain terrain={terrain} />
                <Icon name="forward" />
              </Link>
            ) : (
              <div key={terrain.number} className="waypoint" data-status={terrain.status}>
                <RouteTerrain terrain={terrain} />
              </div>
            ),
          )}
        </li>
      ))}
    </ol>
  );
}

function RouteTerrain({ terrain: { number, name, status, parallel } }: { terrain: Terrain }): ReactNode {
  const t = useTranslations('vSabotage.campaign');
  const icon = icons[status];
  return (
    <>
      <span className="waypoint-pin">{icon ? <Icon name={icon} /> : number}</span>
      <span className="caption">
        <strong dir="auto">{name}</strong> {parallel && <small>{t('parallel')}</small>}
      </span>
      <span className="kicker">{t(`status.${status}`)}</span>
    </>
  );
}
