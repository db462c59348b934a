import type { ReactNode } from 'react';
import { ControlsProvider } from '../../../table/controls-provider';
import type { ActionValue, Menu } from '../../../table/menus';
import { type Action, usePlay } from '../campaign/play';
import { destructiveMenus } from './menu-places';
import type { TableProps } from './table';

/** Only the shape: the server made the value, and judges it. */
const isAction = (value: ActionValue): value is Action => Object.keys(value).length === 1;

export function TableControls({
  campaign,
  menus,
  children,
}: TableProps & { menus: Menu[]; children: ReactNode }): ReactNode {
  const play = usePlay(campaign);
  return (
    <ControlsProvider
      play={{
        ...play,
        send: (action, onDone) => {
          if (isAction(action)) play.send(action, onDone);
        },
      }}
      menus={menus}
      actors={campaign.board.team}
      destructive={destructiveMenus}
    >
      {children}
    </ControlsProvider>
  );
}
