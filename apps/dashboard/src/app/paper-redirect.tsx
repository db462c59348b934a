import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router';
import { useMembership } from '../api/membership';
import { useGameOfCampaign } from '../components/campaign/game-of-campaign';
import { gameRoutes } from '../games/registry/routes';
import { gamePath } from '../navigation/paths';

/** Audits and statistics link to a tick's campaign, which has no game to show. A real game does not wait for this. */
export default function PaperRedirect(): ReactNode {
  const { squadId } = useMembership();
  const { data } = useGameOfCampaign();
  const game = data?.campaign.paper ? gameRoutes.find(({ id }) => id === data.campaign.game) : undefined;
  return game ? <Navigate replace to={gamePath(squadId, game.slug, 'paper')} /> : <Outlet />;
}
