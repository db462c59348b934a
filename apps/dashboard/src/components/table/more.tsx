import './more.css';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../ui';
import { MenuButton } from './menu-button';
import { isRefused, type Menu } from './menus';

export function MoreButton({ onClick }: { onClick: () => void }): ReactNode {
  const t = useTranslations('table');
  return (
    <Button icon="more" aria-keyshortcuts="." onClick={onClick}>
      {t('more')}
    </Button>
  );
}

/** The rarer actions, with those that the rules refuse last. */
export function MenuGrid({ menus, onOpen }: { menus: readonly Menu[]; onOpen: () => void }): ReactNode {
  return (
    <div className="menu-grid">
      {menus
        .toSorted((one, other) => Number(isRefused(one)) - Number(isRefused(other)))
        .map((menu) => (
          <MenuButton key={menu.key} menu={menu} onOpen={onOpen} />
        ))}
    </div>
  );
}
