import type { ReactNode } from 'react';
import { usePlaying } from '../../../outbox/use-playing';
import { ControlsProvider } from '../../../table/controls-provider';
import type { Menu } from '../../../table/menus';
import { enemyActor } from '../campaign/state';
import type { TableProps } from './table';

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
    <ControlsProvider play={usePlaying(campaign)} actors={actors} menus={menus} destructive={destructive}>
      {children}
    </ControlsProvider>
  );
}
