import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../../look/button';
import { Section } from '../../../look/screen';
import { Sheet } from '../../../look/sheet';
import { MenuButton } from '../../../table/menu-button';
import { isRefused, type Menu } from '../../../table/menus';
import type { Trooper } from '../campaign/state';
import { DrawsSheet } from './draws-sheet';
import type { Places } from './menu-places';
import type { TableProps } from './table';

interface MoreProps extends TableProps {
  places: Places;
  trooper: Trooper | undefined;
  onCorrect: () => void;
}

export function More({ campaign, places: { own, shared: everyones }, trooper, onCorrect }: MoreProps): ReactNode {
  const t = useTranslations('vSabotage');
  const shared = useTranslations('table');
  const [sheet, setSheet] = useState<'more' | 'draws'>();
  const close = (): void => setSheet(undefined);
  const buttons = (menus: Menu[]): ReactNode =>
    menus
      .toSorted((one, other) => Number(isRefused(one)) - Number(isRefused(other)))
      .map((menu) => <MenuButton key={menu.id} menu={menu} onOpen={close} />);

  return (
    <>
      <Button icon="more" aria-keyshortcuts="." onClick={() => setSheet('more')}>
        {t('table.more')}
      </Button>
      {sheet === 'more' && (
        <Sheet title={t('table.moreActions')} onClose={close}>
          <div className="more stack">
            {trooper && (
              <Section title={trooper.commando.name}>
                <div className="menu-grid">{buttons(own)}</div>
              </Section>
            )}
            <Section title={t('table.everyone')}>
              <div className="menu-grid">{buttons(everyones)}</div>
              <div className="pair">
                <Button icon="die" onClick={() => setSheet('draws')}>
                  {t('draws.action')}
                </Button>
                <Button
                  icon="pencil"
                  onClick={() => {
                    close();
                    onCorrect();
                  }}
                >
                  {shared('correct')}
                </Button>
              </div>
            </Section>
          </div>
        </Sheet>
      )}
      {sheet === 'draws' && <DrawsSheet campaign={campaign} onClose={close} />}
    </>
  );
}
