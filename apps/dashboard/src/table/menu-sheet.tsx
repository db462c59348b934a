import type { ReactNode } from 'react';
import { Note } from '../look/marks';
import { Sheet } from '../look/sheet';
import { isRefused, type Menu } from './menus';
import { OptionList } from './option-list';

interface MenuSheetProps {
  menu: Menu;
  /** Whose it is, by name. */
  actor: string | undefined;
  destructive: boolean;
  onClose: () => void;
}

export function MenuSheet({ menu, actor, destructive, onClose }: MenuSheetProps): ReactNode {
  return (
    <Sheet title={actor ? `${actor} · ${menu.label}` : menu.label} onClose={onClose}>
      <div className="stack">
        {isRefused(menu) && <Note>{menu.options[0]?.refusal?.message}</Note>}
        <OptionList options={menu.options} tone={destructive ? 'danger' : 'plain'} />
      </div>
    </Sheet>
  );
}
