import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../../../look/button';
import { Section } from '../../../look/screen';
import { Sheet } from '../../../look/sheet';
import { MenuGrid, MoreButton } from '../../../table/more';
import type { Trooper } from '../campaign/state';
import { DrawsSheet } from './draws-sheet';
import type { Places } from './menu-places';
import type { TableProps } from './table';

interface MoreProps extends TableProps {
  places: Places;
  trooper: Trooper | undefined;
  onCorrect: () => void;
}

export function More({ campaign, places: { own, shared }, trooper, onCorrect }: MoreProps): ReactNode {
  const t = useTranslations();
  const [sheet, setSheet] = useState<'more' | 'draws'>();
  const close = (): void => setSheet(undefined);

  return (
    <>
      <MoreButton onClick={() => setSheet('more')} />
      {sheet === 'more' && (
        <Sheet title={t('table.moreActions')} onClose={close}>
          <div className="more stack">
            {trooper && (
              <Section title={trooper.commando.name}>
                <MenuGrid menus={own} onOpen={close} />
              </Section>
            )}
            <Section title={t('vSabotage.table.everyone')}>
              <MenuGrid menus={shared} onOpen={close} />
              <div className="pair">
                <Button icon="die" onClick={() => setSheet('draws')}>
                  {t('vSabotage.draws.action')}
                </Button>
                <Button
                  icon="pencil"
                  onClick={() => {
                    close();
                    onCorrect();
                  }}
                >
                  {t('table.correct')}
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
