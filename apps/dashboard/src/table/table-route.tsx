import { type ReactNode, Suspense } from 'react';
import { useCampaignHead } from '../campaign/campaign-head';
import { partsOf } from '../games/games';
import { Loaded, Loading } from '../look/loaded';

export default function TableRoute(): ReactNode {
  return (
    <Loaded answer={useCampaignHead()}>
      {({ campaign }) => {
        const game = partsOf(campaign.game);
        return (
          <Suspense fallback={<Loading />}>
            <game.Table />
          </Suspense>
        );
      }}
    </Loaded>
  );
}
