import type { ReactNode } from 'react';
import { ControlsProvider } from '../../../table/controls-provider';
import type { Menu } from '../../../table/menus';
import { playingValues } from '../../../table/playing-values';
import { usePlay } from '../campaign/play';
import { destructiveMenus } from './menu-places';
import type { TableProps } from './table';

export function TableControls({
  campaign,
  menus,
  children,
}: TableProps & { menus: Menu[]; children: ReactNode }): ReactNode {
  const play = usePlay(campaign);
  return (
    <ControlsProvider
      play={playingValues(play)}
      menus={menus}
      actors={campaign.board.team}
      destructive={destructiveMenus}
    >
      {children}
    </ControlsProvider>
  );
}
