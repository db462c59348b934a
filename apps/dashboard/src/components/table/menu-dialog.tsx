import type { ReactNode } from 'react';
import { Dialog, Note, RefusalReason } from '../../ui';
import { isRefused, type Menu } from './menus';
import { OptionList } from './option-list';

interface MenuDialogProps {
  menu: Menu;
  /** Whose it is, by name. */
  actor: string | undefined;
  destructive: boolean;
  onClose: () => void;
}

export function MenuDialog({ menu, actor, destructive, onClose }: MenuDialogProps): ReactNode {
  const refusal = isRefused(menu) && menu.options[0]?.refusal;
  return (
    <Dialog title={actor ? `${actor} · ${menu.label}` : menu.label} onClose={onClose}>
      <div className="stack">
        {refusal && (
          <Note>
            <RefusalReason refusal={refusal} />
          </Note>
        )}
        <OptionList options={menu.options} tone={destructive ? 'danger' : 'plain'} />
      </div>
    </Dialog>
  );
}
