import './card-buttons.css';
import type { ReactNode } from 'react';
import { useControls } from '../../../components/table/controls';
import type { Menu } from '../../../components/table/menus';
import { Button } from '../../../ui';
import { cardMenusOf } from '../model/menu-placement';
import type { Trooper } from '../model/state';

export function CardButtons({ menus, trooper }: { menus: Menu[]; trooper: Trooper }): ReactNode {
  const { open, isBlocked } = useControls();
  return (
    <div className="card-buttons">
      {cardMenusOf(menus, trooper).map((menu) => (
        <Button
          key={menu.key}
          aria-label={`${trooper.commando.name} · ${menu.label}`}
          waiting={menu.options.every(isBlocked)}
          onClick={() => open(menu)}
        >
          {menu.label}
        </Button>
      ))}
    </div>
  );
}
