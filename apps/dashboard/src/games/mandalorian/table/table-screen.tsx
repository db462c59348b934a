import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { BoxUpdate } from '../../../components/box/box-update';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { Guide } from '../../../components/table/guide';
import { LastMoment } from '../../../components/table/last-moment';
import { menusOf } from '../../../components/table/menus';
import { Prospects } from '../../../components/table/prospects';
import { TableLayout } from '../../../components/table/table-layout';
import { useOptions } from '../../../components/table/use-options';
import { useCampaignId } from '../../../navigation/paths';
import { Collapsible, Loaded, Tags } from '../../../ui';
import { type Actor, Pieces } from '../board/pieces';
import { MissionChecklist } from '../campaign/overview';
import { CorrectionDialog } from '../correction/correction-dialog';
import { BEGIN_LIVE, REVEAL } from '../model/menu-placement';
import { reportPath } from '../model/paths';
import { type TableProps, usePushedTable } from '../model/table-query';
import { usePrivacy } from '../seats/privacy';
import { TableSeats } from '../seats/table-seats';
import { Actions } from './actions';
import { BeginLive } from './begin-live';
import { MenusDialog } from './menus-dialog';
import { MissionValues } from './mission-values';
import { RevealEnemy } from './reveal-enemy';
import { RuleTopics } from './rule-topics';
import { TableControls } from './table-controls';

export function TableScreen(): ReactNode {
  return <Loaded answer={usePushedTable(useCampaignId())}>{({ campaign }) => <Table campaign={campaign} />}</Loaded>;
}

function Table({ campaign }: TableProps): ReactNode {
  const t = useTranslations('mandalorian.table');
  const { id, board } = campaign;
  const writable = useMembership().canWrite && !campaign.archived;
  const privacy = usePrivacy(board);
  const [actor, setActor] = useState<Actor>();
  const [correcting, setCorrecting] = useState(false);
  const offered = useOptions(campaign, board.options);
  const { hidden } = useSpoilers();
  const mission = board.inPlay;
  if (!mission) return <Navigate replace to={reportPath(id, board.missionCount)} />;

  const options = writable ? offered.filter(({ secret }) => privacy.shows(secret)) : [];
  const menus = menusOf(options);
  const live = board.turn !== null;
  // The table's own answer comes before that of `useSpoilers`, and nothing may move once it is drawn.
  const judged = campaign.squad.envelope === 'OPENED' || hidden === false ? campaign.spansInPlay : [];
  const logging = writable && live;

  const seats = <TableSeats campaign={campaign} privacy={privacy} options={options} />;
  const seatsMatter = live ? board.seats.some(({ hasMotivation }) => hasMotivation) : board.seatsMatter;
  const mayGoLive = !!board.liveLogRefusal || menus.some((menu) => menu.id === BEGIN_LIVE);
  const controls = (
    <>
      {live && <LastMoment campaign={campaign} spans={judged} />}
      {board.guide && <Guide guide={board.guide} />}
      {writable && <Actions campaign={campaign} menus={menus} privacy={privacy} />}
    </>
  );

  return (
    <TableControls campaign={campaign} menus={menus}>
      <TableLayout
        campaign={campaign}
        title={mission.name}
        onCorrect={logging ? () => setCorrecting(true) : undefined}
        controls={controls}
      >
        {writable && <BoxUpdate campaign={campaign} />}
        {live ? (
          <div className="stack">
            <Pieces board={board} onOpen={writable ? setActor : undefined} />
            {writable && (
              <RevealEnemy
                threats={campaign.squad.box.threats}
                options={options.filter(({ menu }) => menu === REVEAL)}
              />
            )}
          </div>
        ) : (
          <Tags items={[...mission.labels, ...board.keyMoments]} />
        )}
        {seatsMatter && seats}
        <MissionChecklist campaign={campaign} />
        {!live && <RuleTopics campaign={campaign} />}
        <Prospects campaignId={id} spans={judged} />
        {live && !seatsMatter && seats}
        {live && (
          <Collapsible title={t('rules')} lazy>
            <RuleTopics campaign={campaign} />
          </Collapsible>
        )}
        {writable && mayGoLive && !board.needsLiveLog && (
          <div className="stack">
            <BeginLive campaign={campaign} />
          </div>
        )}
        {logging && <MissionValues mission={mission} />}
      </TableLayout>
      {correcting && <CorrectionDialog board={board} onClose={() => setCorrecting(false)} />}
      {actor && (
        <MenusDialog
          title={actor.name}
          menus={menus.filter((menu) => menu.actor === actor.id)}
          onClose={() => setActor(undefined)}
        />
      )}
    </TableControls>
  );
}
