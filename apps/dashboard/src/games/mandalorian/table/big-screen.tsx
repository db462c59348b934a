import type { ReactNode } from 'react';
import { BigScreenLayout } from '../../../components/table/big-screen-layout';
import { useCampaignId } from '../../../navigation/paths';
import { Loaded } from '../../../ui';
import { Pieces } from '../board/pieces';
import { usePushedTable } from '../model/table-query';
import { Seats } from '../seats/seats';

export function BigScreen(): ReactNode {
  return (
    <Loaded answer={usePushedTable(useCampaignId())}>
      {({ campaign, campaign: { board } }) => (
        <BigScreenLayout campaign={campaign} guide={board.guide}>
          {board.turn === null ? (
            <Seats seats={board.seats} members={campaign.squad.members} />
          ) : (
            <Pieces board={board} />
          )}
        </BigScreenLayout>
      )}
    </Loaded>
  );
}
