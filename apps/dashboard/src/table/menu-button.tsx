import type { ReactNode } from 'react';
import { Button } from '../look/button';
import type { IconName } from '../look/icon';
import { useControls } from './controls';
import { isRefused, type Menu } from './menus';

interface MenuButtonProps {
  menu: Menu;
  icon?: IconName;
  onOpen?: () => void;
}

export function MenuButton({ menu, icon, onOpen }: MenuButtonProps): ReactNode {
  const { open, pending } = useControls();
  const [only, other] = menu.options;
  // One tap plays it, so the button must say what it is.
  const played = only && !other && !only.ask ? only.label : menu.label;
  const saysBoth = played.startsWith(menu.label);
  return (
    <Button
      icon={icon}
      data-menu
      data-refused={isRefused(menu)}
      disabled={pending}
      onClick={() => {
        onOpen?.();
        open(menu);
      }}
    >
      <span dir="auto">{saysBoth ? played : menu.label}</span> {!saysBoth && <small dir="auto">{played}</small>}
    </Button>
  );
}
