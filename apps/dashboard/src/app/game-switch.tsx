import type { ReactNode } from 'react';
import { NavLink, useMatch } from 'react-router';
import { useTranslations } from 'use-intl';
import { gameRoutes } from '../games/registry/routes';
import { gamePath } from '../navigation/paths';
import { gameTabs } from './tabs';

/** Leads to the other game's version of the tab on screen. */
export function GameSwitch({ squadId }: { squadId: string }): ReactNode {
  const t = useTranslations('frame');
  const shown = useMatch('/squads/:squadId/:slug/:screen')?.params.screen;
  const tab = gameTabs.find(({ screen }) => screen === shown);
  if (!tab) return null;
  return (
    <nav className="game-switch unprinted" aria-label={t('game')}>
      {gameRoutes.map(({ slug, name }) => (
        <NavLink key={slug} to={gamePath(squadId, slug, tab.screen)}>
          {name}
        </NavLink>
      ))}
    </nav>
  );
}
