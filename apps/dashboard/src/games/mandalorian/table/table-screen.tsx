import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { ButtonLink } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { Tags } from '../../../look/marks';
import { Dock, Screen } from '../../../look/screen';
import { campaignPath, timelinePath, useCampaignId } from '../../../paths';
import { Guide } from '../../../table/guide';
import { LastMoment } from '../../../table/last-moment';
import { menusOf } from '../../../table/menus';
import { Prospects } from '../../../table/prospects';
import { useScreenAwake } from '../../../table/use-screen-awake';
import { MissionChecklist } from '../campaign/standing';
import { missionInPlay } from '../campaign/state';
import { reportPath } from '../mandalorian';
import { usePrivacy } from '../seats/privacy';
import { TableSeats } from '../seats/table-seats';
import { Actions } from './actions';
import { Correction } from './correction';
import { REVEAL } from './menu-places';
import { MenusSheet } from './menus-sheet';
import { MissionValues } from './mission-values';
import { type Actor, Pieces } from './pieces';
import { RevealEnemy } from './reveal-enemy';
import { type TableProps, useTable } from './table';
import { TableControls } from './table-controls';

export default function TableScreen(): ReactNode {
  useScreenAwake();
  return <Loaded answer={useTable(useCampaignId())}>{({ campaign }) => <Table campaign={campaign} />}</Loaded>;
}

function Table({ campaign }: TableProps): ReactNode {
  const t = useTranslations();
  const { id, name, board } = campaign;
  const writable = useMembership().canWrite && !campaign.archived;
  const privacy = usePrivacy(board);
  const [actor, setActor] = useState<Actor>();
  const mission = missionInPlay(board);
  if (!mission) return <Navigate replace to={reportPath(id, board.missions.length)} />;

  const options = writable ? board.options.filter(({ secret }) => privacy.shows(secret)) : [];
  const menus = menusOf(options);
  const live = board.turn !== null;
  const logging = writable && live;

  return (
    <TableControls campaign={campaign} menus={menus}>
      <Screen
        title={mission.name}
        back={{ to: campaignPath(id), label: name }}
        aside={logging && <Correction board={board} />}
      >
        <div className="table">
          {live ? (
            <div className="stack">
              <Pieces board={board} onOpen={writable ? setActor : undefined} />
              {writable && <RevealEnemy options={options.filter(({ menu }) => menu === REVEAL)} />}
            </div>
          ) : (
            <Tags items={mission.labels} />
          )}
          <TableSeats campaign={campaign} privacy={privacy} options={options} />
          <MissionChecklist campaign={campaign} />
          <Prospects campaignId={id} span={mission.number} title={t('table.prospects')} />
          {logging && <MissionValues mission={mission} />}
          <ButtonLink icon="clock" to={timelinePath(id)}>
            {t('campaign.timeline')}
          </ButtonLink>
        </div>
        <Dock>
          {live && <LastMoment {...campaign.last} />}
          {board.guide && <Guide guide={board.guide} />}
          {writable && <Actions campaign={campaign} menus={menus} privacy={privacy} />}
        </Dock>
      </Screen>
      {actor && (
        <MenusSheet
          title={actor.name}
          menus={menus.filter((menu) => menu.actor === actor.id)}
          onClose={() => setActor(undefined)}
        />
      )}
    </TableControls>
  );
}
