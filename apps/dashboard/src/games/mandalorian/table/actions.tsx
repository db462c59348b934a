import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { UndoRedo } from '../../../components/campaign/undo-redo';
import { useControls } from '../../../components/table/controls';
import type { Menu } from '../../../components/table/menus';
import { MoreButton } from '../../../components/table/more';
import { Prompts } from '../../../components/table/prompts';
import { ErrorNote } from '../../../ui';
import { iconOf, placementOf } from '../model/menu-placement';
import type { Seat } from '../model/state';
import type { TableProps } from '../model/table-query';
import { EndMission } from '../outcome/end-mission';
import { AskToLook } from '../seats/ask-to-look';
import type { Privacy } from '../seats/privacy';
import { BeginLive } from './begin-live';
import { KeyMoments } from './key-moments';
import { MenusDialog } from './menus-dialog';

export function Actions({ campaign, menus, privacy }: TableProps & { menus: Menu[]; privacy: Privacy }): ReactNode {
  const t = useTranslations('table');
  const { error } = useControls();
  const [more, setMore] = useState(false);
  const { board } = campaign;
  const places = placementOf(menus, board);
  const live = board.turn !== null;
  const due = board.seats.filter(
    ({ number, hasMotivation }) =>
      (live || !hasMotivation) && board.options.some(({ prompted, secret }) => prompted && secret === number),
  );
  const looking = due.find(({ number }) => privacy.shows(number));
  const ask = (seat: Seat): ReactNode => <AskToLook key={seat.number} seat={seat} privacy={privacy} due={live} />;

  return (
    <>
      <ErrorNote error={error} />
      <Prompts menus={places.prompts} iconOf={iconOf} />
      <div className="pair">{due.filter((seat) => seat !== looking).map(ask)}</div>
      {!live && <KeyMoments spans={campaign.spansInPlay} options={menus.flatMap(({ options }) => options)} />}
      {board.needsLiveLog && <BeginLive campaign={campaign} />}
      {!live && (
        <EndMission campaign={campaign} tone={board.needsLiveLog || places.prompts.length ? 'plain' : 'primary'} />
      )}
      <div className="table-foot">
        <UndoRedo campaign={campaign} />
        {looking && ask(looking)}
        {(live || (board.seatsMatter && places.more.length > 0)) && <MoreButton onClick={() => setMore(true)} />}
      </div>
      {more && (
        <MenusDialog title={t('moreActions')} menus={places.more} onClose={() => setMore(false)}>
          {live && <EndMission campaign={campaign} />}
        </MenusDialog>
      )}
    </>
  );
}
