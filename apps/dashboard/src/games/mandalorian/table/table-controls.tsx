import type { ReactNode } from 'react';
import { CampaignControls } from '../../../components/table/controls-provider';
import type { Menu } from '../../../components/table/menus';
import { enemyActor } from '../model/state';
import type { TableProps } from '../model/table-query';

const destructive = ['self-destruct', 'drop-live'];

export function TableControls({
  campaign,
  menus,
  children,
}: TableProps & { menus: Menu[]; children: ReactNode }): ReactNode {
  const { figures, enemies } = campaign.board;
  const actors = [
    ...figures.map(({ character }) => character),
    ...enemies.map((enemy) => ({ id: enemyActor(enemy), name: enemy.name })),
  ];
  return (
    <CampaignControls campaign={campaign} actors={actors} menus={menus} destructive={destructive}>
      {children}
    </CampaignControls>
  );
}
