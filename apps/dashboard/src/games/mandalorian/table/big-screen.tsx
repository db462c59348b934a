import type { ReactNode } from 'react';
import { Loaded } from '../../../look/loaded';
import { useCampaignId } from '../../../paths';
import { BigLayout } from '../../../table/big-layout';
import { Seats } from '../seats/seats';
import { Pieces } from './pieces';
import { useTable } from './table';

export function BigScreen(): ReactNode {
  return (
    <Loaded answer={useTable(useCampaignId())}>
      {({ campaign, campaign: { board } }) => (
        <BigLayout campaign={campaign} guide={board.guide} spans={board.missions.filter(({ result }) => !result)}>
          {board.turn === null ? (
            <Seats seats={board.seats} members={campaign.squad.members} />
          ) : (
            <Pieces board={board} />
          )}
        </BigLayout>
      )}
    </Loaded>
  );
}
