import type { ReactNode } from 'react';
import type { IconName } from '../../ui';
import { MenuButton } from './menu-button';
import type { Menu } from './menus';
import { OptionList } from './option-list';
import { digitAt } from './use-shortcuts';

const SHOWN_DIRECTLY = ['answer', 'proceed'];
const MOST_STRESSED = 4;

interface PromptsProps {
  menus: readonly Menu[];
  iconOf?: (menu: Menu) => IconName | undefined;
}

/** The answers to what the game is waiting for. */
export function Prompts({ menus, iconOf }: PromptsProps): ReactNode {
  const direct = menus.filter(({ id }) => SHOWN_DIRECTLY.includes(id));
  const behindButtons = menus.filter((menu) => !direct.includes(menu));
  const options = direct.flatMap((menu) => menu.options);
  if (menus.length === 0) return null;
  return (
    <div className="prompts">
      <div className={behindButtons.some((menu) => iconOf?.(menu)) ? 'action-bar' : 'pair'}>
        {behindButtons.map((menu, index) => (
          <MenuButton key={menu.key} menu={menu} icon={iconOf?.(menu)} shortcut={digitAt(index)} />
        ))}
      </div>
      {options.length > 0 && (
        <OptionList
          options={options}
          after={behindButtons.length}
          tone={options.length > MOST_STRESSED ? 'plain' : 'primary'}
        />
      )}
    </div>
  );
}
