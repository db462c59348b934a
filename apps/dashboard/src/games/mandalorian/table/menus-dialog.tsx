import type { ReactNode } from 'react';
import { type Controls, ControlsContext, useControls } from '../../../components/table/controls';
import type { Menu } from '../../../components/table/menus';
import { MenuGrid } from '../../../components/table/more';
import { OptionList } from '../../../components/table/option-list';
import { Dialog } from '../../../ui';
import { isDamage } from '../model/menu-placement';

interface MenusDialogProps {
  title: string;
  menus: Menu[];
  onClose: () => void;
  children?: ReactNode;
}

/** Damage is what players log most, so its numbers are laid open. */
export function MenusDialog({ title, menus, onClose, children }: MenusDialogProps): ReactNode {
  const controls = useControls();
  const choose: Controls['choose'] = (option, number) => {
    onClose();
    controls.choose(option, number);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <ControlsContext value={{ ...controls, choose }}>
        <OptionList options={menus.filter(isDamage).flatMap(({ options }) => options)} tone="plain" />
      </ControlsContext>
      <MenuGrid menus={menus.filter((menu) => !isDamage(menu))} onOpen={onClose} />
      {children}
    </Dialog>
  );
}
