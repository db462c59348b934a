import type { ReactNode } from 'react';
import { ControlsProvider } from '../../../table/controls-provider';
import type { Menu } from '../../../table/menus';
import { playingValues } from '../../../table/playing-values';
import { usePlay } from '../campaign/play';
import { enemyActor } from '../campaign/state';
import type { TableProps } from './table';

const destructive = ['self-destruct', 'drop-live'];

export function TableControls({ campaign, ...rest }: TableProps & { menus: Menu[]; children: ReactNode }): ReactNode {
  const { figures, enemies } = campaign.board;
  const actors = [
    ...figures.map(({ character }) => character),
    ...enemies.map((enemy) => ({ id: enemyActor(enemy), name: enemy.name })),
  ];
  return (
    <ControlsProvider play={playingValues(usePlay(campaign))} actors={actors} destructive={destructive} {...rest} />
  );
}
