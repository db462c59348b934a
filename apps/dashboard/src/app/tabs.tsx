import { type ReactNode, useLayoutEffect } from 'react';
import { NavLink, useMatch, useParams } from 'react-router';
import { useQuery } from 'urql';
import { useTranslations } from 'use-intl';
import { GameOfCampaign } from '../components/campaign/game-of-campaign';
import { isText } from '../data/type-guards';
import { stored, useStored } from '../device/stored';
import { gameRoutes } from '../games/registry/routes';
import type { GameName } from '../navigation/game-name';
import { gamePath, squadPath, useCampaignId } from '../navigation/paths';
import { Icon } from '../ui';

const gameTabs = [
  { screen: 'challenges', icon: 'medal' },
  { screen: 'statistics', icon: 'chart' },
  { screen: 'box', icon: 'box' },
] as const;

const lastSlug = stored('game', isText, '');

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

/** The game on screen, which colours the page; on a screen of no game, the last that this device looked at. */
function useGameInView(): GameName | undefined {
  const { campaignId = '' } = useParams();
  const addressed = useMatch('/squads/:squadId/:slug/*')?.params.slug;
  const [{ data }] = useQuery({ query: GameOfCampaign, variables: { campaignId }, pause: !campaignId });
  const played = data?.campaign.id === campaignId ? data.campaign.game : undefined;
  const shown = gameRoutes.find(({ id, slug }) => slug === addressed || id === played);
  const last = useStored(lastSlug);

  useLayoutEffect(() => {
    if (!shown) return undefined;
    lastSlug.write(shown.slug);
    document.body.setAttribute('data-game', shown.slug);
    return () => document.body.removeAttribute('data-game');
  }, [shown]);

  return shown ?? gameRoutes.find(({ slug }) => slug === last) ?? gameRoutes[0];
}
