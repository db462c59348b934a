import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router';
import { useGameOfCampaign } from '../../campaign/game-of-campaign';
import { useMembership } from '../../frame/membership';
import { gameRoutes } from '../../games/routes';
import { gamePath } from '../../paths';

/** Audits and statistics link to a tick's campaign, which has no game to show. A real game does not wait for this. */
export default function UnlessPaper(): ReactNode {
  const { squadId } = useMembership();
  const { data } = useGameOfCampaign();
  const game = data?.campaign.paper ? gameRoutes.find(({ id }) => id === data.campaign.game) : undefined;
  return game ? <Navigate replace to={gamePath(squadId, game.slug, 'paper')} /> : <Outlet />;
}
