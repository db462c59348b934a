import type { ReactNode } from 'react';
import { Loaded } from '../../../ui';
import type { CampaignProps } from '../../game';
import { Situation } from '../board/situation';
import { useCampaignState } from '../model/state';
import { Team } from './team';
import { TerrainRoute } from './terrain-route';

export function OverviewAt({ campaignId, at }: CampaignProps & { at: number }): ReactNode {
  return (
    <Loaded answer={useCampaignState(campaignId, at)}>
      {({ campaign: { board } }) => (
        <>
          <Situation board={board} />
          <Team board={board} />
          <TerrainRoute terrains={board.terrains} />
        </>
      )}
    </Loaded>
  );
}
