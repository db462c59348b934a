import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../../look/button';
import { Problem } from '../../../look/loaded';
import { Sheet } from '../../../look/sheet';
import { useControls } from '../../../table/controls';
import type { Menu } from '../../../table/menus';
import { OptionList } from '../../../table/option-list';
import { type Board, enemyActor } from '../campaign/state';
import { isDamage } from './menu-places';

interface BlastSheetProps {
  board: Board;
  menus: Menu[];
  onClose: () => void;
}

/** Who is in range is on the board and the damage is on the card, so players say both. */
export function BlastSheet({ board: { enemies, figures }, menus, onClose }: BlastSheetProps): ReactNode {
  const t = useTranslations('mandalorian');
  const { error } = useControls();
  const targets = [
    ...enemies.map((it) => ({ id: enemyActor(it), name: it.name, damage: it.damage, health: it.threat.health })),
    ...figures.map((it) => ({ ...it.character, damage: it.damage, health: it.health.value })),
  ];
  const options = targets.flatMap(({ id, name, damage, health }) => {
    const hit = menus.find((menu) => menu.actor === id && isDamage(menu))?.options[0];
    return hit ? [{ ...hit, label: `${name} · ${damage}/${health}` }] : [];
  });

  // A hit may raise a question of its own, and the sheet steps aside until that is answered.
  if (options.length === 0) return null;
  return (
    <Sheet title={t('blast.title')} onClose={onClose}>
      <div className="stack">
        <p className="hint">{t('blast.hint')}</p>
        <OptionList options={options} tone="plain" />
        <Problem error={error} />
        <Button tone="primary" onClick={onClose}>
          {t('blast.done')}
        </Button>
      </div>
    </Sheet>
  );
}
