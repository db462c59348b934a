import type { ReactNode } from 'react';
import { Note } from '../look/marks';
import { Why } from '../look/rule-button';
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
  const refusal = isRefused(menu) && menu.options[0]?.refusal;
  return (
    <Sheet title={actor ? `${actor} · ${menu.label}` : menu.label} onClose={onClose}>
      <div className="stack">
        {refusal && (
          <Note>
            <Why refusal={refusal} />
          </Note>
        )}
        <OptionList options={menu.options} tone={destructive ? 'danger' : 'plain'} />
      </div>
    </Sheet>
  );
}
