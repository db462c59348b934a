import type { ReactNode } from 'react';
import { NavLink, useMatch } from 'react-router';
import { useTranslations } from 'use-intl';
import { gameRoutes } from '../games/registry/routes';
import { gamePath, squadPath, useCampaignId } from '../navigation/paths';
import { Icon } from '../ui';
import { useGameInView } from './game-in-view';

const gameTabs = [
  { screen: 'challenges', icon: 'medal' },
  { screen: 'statistics', icon: 'chart' },
  { screen: 'box', icon: 'box' },
] as const;

export function Tabs({ squadId }: { squadId: string }): ReactNode {
  const t = useTranslations('frame');
  const rules = useTranslations('rules');
  const game = useGameInView();
  return (
    <nav className="tabs" data-in-campaign={useCampaignId() !== ''}>
      <NavLink to={squadPath(squadId)} end>
        <Icon name="squad" />
        {t('squad')}
      </NavLink>
      {game &&
        gameTabs.map(({ screen, icon }) => (
          <NavLink key={screen} to={gamePath(squadId, game.slug, screen)}>
            <Icon name={icon} />
            {t(screen)}
          </NavLink>
        ))}
      <NavLink to="/rules">
        <Icon name="book" />
        {rules('title')}
      </NavLink>
    </nav>
  );
}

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
