import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useTranslations } from 'use-intl';
import { gameRoutes } from '../games/routes';
import { Icon } from '../look/icon';
import { gamePath, squadPath } from '../paths';

const gameTabs = [
  { screen: 'challenges', icon: 'medal' },
  { screen: 'box', icon: 'box' },
] as const;

export function Tabs({ squadId }: { squadId: string }): ReactNode {
  const t = useTranslations('frame');
  return (
    <nav className="tabs">
      <NavLink to={squadPath(squadId)} end>
        <Icon name="squad" />
        {t('squad')}
      </NavLink>
      {gameRoutes.flatMap(({ slug }) =>
        gameTabs.map(({ screen, icon }) => (
          <NavLink key={slug + screen} to={gamePath(squadId, slug, screen)}>
            <Icon name={icon} />
            {t(screen)}
          </NavLink>
        )),
      )}
    </nav>
  );
}
