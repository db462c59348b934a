import type { ReactNode } from 'react';
import { BigLayout } from '../../../components/table/big-layout';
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
        <BigLayout campaign={campaign} guide={campaign.board.guide} spans={campaign.board.terrains.filter(isInPlay)}>
          <Situation board={campaign.board} />
          <Troopers board={campaign.board} />
        </BigLayout>
      )}
    </Loaded>
  );
}
