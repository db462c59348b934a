import type { ReactNode } from 'react';
import { Button, type IconName } from '../../ui';
import { useControls } from './controls';
import { isRefused, type Menu } from './menus';

interface MenuButtonProps {
  menu: Menu;
  icon?: IconName;
  shortcut?: string;
  /** It is the thing to do now. */
  due?: boolean;
  onOpen?: () => void;
}

export function MenuButton({ menu, icon, shortcut, due, onOpen }: MenuButtonProps): ReactNode {
  const { open, isBlocked } = useControls();
  const [only, other] = menu.options;
  // One tap plays it, so the button must say what it is.
  const played = only && !other && !only.ask ? only.label : menu.label;
  const saysBoth = played.startsWith(menu.label) || menu.id === 'proceed';
  return (
    <Button
      icon={icon}
      data-menu
      data-due={due}
      data-refused={isRefused(menu)}
      aria-keyshortcuts={shortcut}
      waiting={menu.options.every(isBlocked)}
      onClick={() => {
        onOpen?.();
        open(menu);
      }}
    >
      <span dir="auto">{saysBoth ? played : menu.label}</span> {!saysBoth && <small dir="auto">{played}</small>}
    </Button>
  );
}
