import { type ReactNode, useState } from 'react';
import { usePlaying } from '../../../outbox/use-playing';
import { ControlsProvider } from '../../../table/controls-provider';
import type { Menu } from '../../../table/menus';
import { enemyActor } from '../campaign/state';
import { BlastSheet } from './blast-sheet';
import type { TableProps } from './table';

const SELF_DESTRUCT = 'self-destruct';
const destructive = [SELF_DESTRUCT, 'drop-live'];

export function TableControls({
  campaign,
  menus,
  children,
}: TableProps & { menus: Menu[]; children: ReactNode }): ReactNode {
  const [blast, setBlast] = useState<string | null>(null);
  const { figures, enemies } = campaign.board;
  const actors = [
    ...figures.map(({ character }) => character),
    ...enemies.map((enemy) => ({ id: enemyActor(enemy), name: enemy.name })),
  ];
  return (
    <ControlsProvider
      play={usePlaying(campaign)}
      actors={actors}
      menus={menus}
      destructive={destructive}
      onChosen={({ menu, actor }) => {
        if (menu === SELF_DESTRUCT) setBlast(actor);
      }}
    >
      {children}
      {blast && (
        <BlastSheet
          board={campaign.board}
          menus={menus.filter(({ actor }) => actor !== blast)}
          onClose={() => setBlast(null)}
        />
      )}
    </ControlsProvider>
  );
}
