import { useLayoutEffect } from 'react';
import { useMatch, useParams } from 'react-router';
import { useQuery } from 'urql';
import { GameOfCampaign } from '../components/campaign/game-of-campaign';
import { isText } from '../data/type-guards';
import { stored, useStored } from '../device/stored';
import { gameRoutes } from '../games/registry/routes';
import type { GameName } from '../navigation/game-name';

const lastSlug = stored('game', isText, '');

/** The game on screen, which colours the page; on a screen of no game, the last that this device looked at. */
export function useGameInView(): GameName | undefined {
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
