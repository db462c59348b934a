import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router';
import { useQuery } from 'urql';
import { useMembership } from '../../frame/membership';
import { gameRoutes } from '../../games/routes';
import { graphql } from '../../graphql/graphql';
import { gamePath, useCampaignId } from '../../paths';

const IsPaper = graphql(`
  query IsPaperSheet($campaignId: ID!) {
    campaign(id: $campaignId) {
      id
      game
      paper
    }
  }
`);

/** Audits and statistics link to a tick's campaign, which has no game to show. A real game does not wait for this. */
export default function UnlessPaper(): ReactNode {
  const { squadId } = useMembership();
  const campaignId = useCampaignId();
  const [{ data }] = useQuery({ query: IsPaper, variables: { campaignId }, requestPolicy: 'cache-first' });
  const game = data?.campaign.paper ? gameRoutes.find(({ id }) => id === data.campaign.game) : undefined;
  return game ? <Navigate replace to={gamePath(squadId, game.slug, 'paper')} /> : <Outlet />;
}
