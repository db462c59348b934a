import type { ReactNode } from 'react';
import { Loaded } from '../../../look/loaded';
import type { CampaignProps } from '../../game';
import { Situation } from '../table/situation';
import { Route } from './route';
import { useStanding } from './state';
import { Team } from './team';

export function StandingAt({ campaignId, at }: CampaignProps & { at: number }): ReactNode {
  return (
    <Loaded answer={useStanding(campaignId, at)}>
      {({ campaign: { board } }) => (
        <>
          <Situation board={board} />
          <Team board={board} />
          <Route terrains={board.terrains} />
        </>
      )}
    </Loaded>
  );
}
