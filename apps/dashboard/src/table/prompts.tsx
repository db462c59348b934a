import type { ReactNode } from 'react';
import { MenuButton } from './menu-button';
import type { Menu } from './menus';
import { OptionList } from './option-list';

const SHOWN_DIRECTLY = ['answer', 'proceed'];
const MOST_STRESSED = 4;

interface PromptsProps {
  menus: readonly Menu[];
  /** Players have other things to do first. */
  muted: boolean;
}

/** The answers to what the game is waiting for. */
export function Prompts({ menus, muted }: PromptsProps): ReactNode {
  const direct = menus.filter(({ id }) => SHOWN_DIRECTLY.includes(id));
  const options = direct.flatMap((menu) => menu.options);
  if (menus.length === 0) return null;
  return (
    <div className="prompts">
      <div className="pair">
        {menus.map((menu) => !direct.includes(menu) && <MenuButton key={menu.key} menu={menu} />)}
      </div>
      {options.length > 0 && (
        <OptionList options={options} tone={muted || options.length > MOST_STRESSED ? 'plain' : 'primary'} />
      )}
    </div>
  );
}
