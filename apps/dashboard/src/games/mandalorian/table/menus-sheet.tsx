import type { ReactNode } from 'react';
import { Sheet } from '../../../look/sheet';
import type { Menu } from '../../../table/menus';
import { MenuGrid } from '../../../table/more';
import { OptionList } from '../../../table/option-list';
import { type Controls, ControlsContext, useControls } from '../../../table/controls';
import { isDamage } from './menu-places';

interface MenusSheetProps {
  title: string;
  menus: Menu[];
  onClose: () => void;
  children?: ReactNode;
}

/** Damage is what players log most, so its numbers are laid open. */
export function MenusSheet({ title, menus, onClose, children }: MenusSheetProps): ReactNode {
  const controls = useControls();
  const choose: Controls['choose'] = (option, number) => {
    onClose();
    controls.choose(option, number);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div className="stack">
        <ControlsContext value={{ ...controls, choose }}>
          <OptionList options={menus.filter(isDamage).flatMap(({ options }) => options)} tone="plain" />
        </ControlsContext>
        <MenuGrid menus={menus.filter((menu) => !isDamage(menu))} onOpen={onClose} />
        {children}
      </div>
    </Sheet>
  );
}
