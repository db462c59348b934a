import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { UndoRedo } from '../../../components/campaign/undo-redo';
import { useControls } from '../../../components/table/controls';
import { MenuButton } from '../../../components/table/menu-button';
import type { Menu } from '../../../components/table/menus';
import { Prompts } from '../../../components/table/prompts';
import { Button, ErrorNote } from '../../../ui';
import { NewCards } from '../assumptions/new-cards';
import { DebriefLinks } from '../campaign/debrief-links';
import { StartTerrain } from '../campaign/start-terrain';
import { CarryOver } from '../correction/carry-over';
import { BEGIN_KEY_MOMENTS, DEBRIEF, iconAndShortcutOf, NEXT_TURN, placementOf } from '../model/menu-placement';
import type { Trooper } from '../model/state';
import type { TableProps } from '../model/table-query';
import { More } from './more';

interface ActionsProps extends TableProps {
  menus: Menu[];
  trooper: Trooper | undefined;
  onCorrect: () => void;
}

export function Actions({ campaign, menus, trooper, onCorrect }: ActionsProps): ReactNode {
  const t = useTranslations('table');
  const team = useTranslations('vSabotage.table');
  const { error, open, isBlocked } = useControls();
  const { board } = campaign;
  const places = placementOf(menus, board, trooper);
  const isOffered = (menu: string): boolean => menus.some(({ id }) => id === menu);
  const nextTurn = menus.find(({ id }) => id === NEXT_TURN);
  const givesXp = places.prompts.some(({ options }) => options.some(({ action }) => 'giveXp' in action));
  const hasMore = places.own.length + places.shared.length > 0;

  return (
    <>
      <NewCards campaign={campaign} />
      <ErrorNote error={error} />
      <Prompts menus={places.prompts} />
      {givesXp && <CarryOver campaign={campaign} parts={['CARDS']} />}
      {isOffered(BEGIN_KEY_MOMENTS) ? (
        <StartTerrain campaign={campaign} muted={places.prompts.length > 0} />
      ) : (
        <div className="pair">
          {nextTurn && (
            <Button
              tone="primary"
              aria-keyshortcuts="N"
              waiting={nextTurn.options.every(isBlocked)}
              onClick={() => open(nextTurn)}
            >
              {nextTurn.options[0]?.label}
            </Button>
          )}
          {isOffered(DEBRIEF) && (nextTurn !== undefined || places.prompts.length === 0) && (
            <DebriefLinks campaign={campaign} />
          )}
        </div>
      )}
      {places.bar.length > 0 && (
        <div
          className="action-bar"
          role="group"
          aria-label={t('actionsOf', { name: trooper?.commando.name ?? team('everyone') })}
        >
          {places.bar.map((menu) => (
            <MenuButton
              key={menu.id}
              menu={menu}
              due={menu.id === 'end-turn' && trooper?.active && trooper.actionPoints === 0}
              {...iconAndShortcutOf(menu)}
            />
          ))}
        </div>
      )}
      <div className="table-foot">
        <UndoRedo campaign={campaign} />
        {hasMore && <More campaign={campaign} places={places} onCorrect={onCorrect} />}
      </div>
    </>
  );
}
