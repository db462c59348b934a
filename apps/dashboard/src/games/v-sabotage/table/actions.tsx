import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { UndoRedo } from '../../../components/campaign/undo-redo';
import { useControls } from '../../../components/table/controls';
import { MenuButton } from '../../../components/table/menu-button';
import type { Menu } from '../../../components/table/menus';
import { Prompts } from '../../../components/table/prompts';
import { ErrorNote } from '../../../ui';
import { BeginLive } from '../assumptions/begin-live';
import { NewCards } from '../assumptions/new-cards';
import { DebriefLinks } from '../campaign/debrief-links';
import { BEGIN_LIVE, DEBRIEF, iconAndShortcutOf, placementOf } from '../model/menu-placement';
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
  const { error } = useControls();
  const { board } = campaign;
  const places = placementOf(menus, board, trooper);
  const begin = menus.find(({ id }) => id === BEGIN_LIVE);
  const hasMore = places.own.length + places.shared.length > 0;

  return (
    <>
      <NewCards campaign={campaign} />
      <ErrorNote error={error} />
      <Prompts menus={places.prompts} />
      <div className="pair">
        {begin && <BeginLive campaign={campaign} label={begin.label} muted={places.prompts.length > 0} />}
        {places.prompts.length === 0 && menus.some(({ id }) => id === DEBRIEF) && <DebriefLinks campaign={campaign} />}
      </div>
      {trooper && places.bar.length > 0 && (
        <div className="action-bar" role="group" aria-label={t('actionsOf', { name: trooper.commando.name })}>
          {places.bar.map((menu) => (
            <MenuButton
              key={menu.id}
              menu={menu}
              due={menu.id === 'end-turn' && trooper.active && trooper.actionPoints === 0}
              {...iconAndShortcutOf(menu)}
            />
          ))}
        </div>
      )}
      <div className="table-foot">
        <UndoRedo campaign={campaign} />
        {hasMore && <More campaign={campaign} places={places} trooper={trooper} onCorrect={onCorrect} />}
      </div>
    </>
  );
}
