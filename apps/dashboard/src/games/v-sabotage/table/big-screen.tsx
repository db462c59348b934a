import type { ReactNode } from 'react';
import { Loaded } from '../../../look/loaded';
import { useCampaignId } from '../../../paths';
import { BigLayout } from '../../../table/big-layout';
import { isInPlay } from '../campaign/state';
import { Situation } from './situation';
import { useTable } from './table';
import { Troopers } from './troopers';

export function BigScreen(): ReactNode {
  return (
    <Loaded answer={useTable(useCampaignId())}>
      {({ campaign }) => (
        <BigLayout campaign={campaign} guide={campaign.board.guide} spans={campaign.board.terrains.filter(isInPlay)}>
          <Situation board={campaign.board} />
          <Troopers board={campaign.board} />
        </BigLayout>
      )}
    </Loaded>
  );
}
