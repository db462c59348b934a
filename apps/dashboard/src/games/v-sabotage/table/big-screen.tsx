import type { ReactNode } from 'react';
import { BigScreenLayout } from '../../../components/table/big-screen-layout';
import { useCampaignId } from '../../../navigation/paths';
import { Loaded } from '../../../ui';
import { Situation } from '../board/situation';
import { Troopers } from '../board/troopers';
import { usePushedTable } from '../model/table-query';

export function BigScreen(): ReactNode {
  return (
    <Loaded answer={usePushedTable(useCampaignId())}>
      {({ campaign }) => (
        <BigScreenLayout campaign={campaign} guide={campaign.board.guide}>
          <Situation board={campaign.board} />
          <Troopers board={campaign.board} />
        </BigScreenLayout>
      )}
    </Loaded>
  );
}
