import type { ReactNode } from 'react';
import { BigScreenLayout } from '../../../components/table/big-screen-layout';
import { useCampaignId } from '../../../navigation/paths';
import { Loaded } from '../../../ui';
import { Situation } from '../board/situation';
import { Troopers } from '../board/troopers';
import { isInPlay } from '../model/state';
import { useTable } from '../model/table-query';

export function BigScreen(): ReactNode {
  return (
    <Loaded answer={useTable(useCampaignId())}>
      {({ campaign }) => (
        <BigScreenLayout
          campaign={campaign}
          guide={campaign.board.guide}
          spans={campaign.board.terrains.filter(isInPlay)}
        >
          <Situation board={campaign.board} />
          <Troopers board={campaign.board} />
        </BigScreenLayout>
      )}
    </Loaded>
  );
}
