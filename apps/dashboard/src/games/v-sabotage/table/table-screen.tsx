import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { ButtonLink } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { usePlaying } from '../../../outbox/use-playing';
import { campaignPath, useCampaignId } from '../../../paths';
import { ControlsProvider } from '../../../table/controls-provider';
import { Guide } from '../../../table/guide';
import { LastMoment } from '../../../table/last-moment';
import { menusOf } from '../../../table/menus';
import { Prospects } from '../../../table/prospects';
import { TableLayout } from '../../../table/table-layout';
import { useOptions } from '../../../table/use-options';
import { Assumptions } from '../assumptions/assumptions';
import { BoxNotices } from '../assumptions/box-notices';
import { isInPlay } from '../campaign/state';
import { CorrectionSheet } from '../correction/correction-sheet';
import { Actions } from './actions';
import { destructiveMenus } from './menu-places';
import { Situation } from './situation';
import { type TableProps, useTable } from './table';
import { Troopers } from './troopers';
import { useChosenTrooper } from './use-chosen-trooper';
import { useReportAtEnd } from './use-report-at-end';

export function TableScreen(): ReactNode {
  return <Loaded answer={useTable(useCampaignId())}>{({ campaign }) => <Table campaign={campaign} />}</Loaded>;
}

function Table({ campaign }: TableProps): ReactNode {
  const t = useTranslations();
  const { id, board } = campaign;
  const writable = useMembership().canWrite && !campaign.archived && board.guide !== null;
  const [trooper, chooseTrooper] = useChosenTrooper(id, board);
  const [correcting, setCorrecting] = useState(false);
  const terrains = board.terrains.filter(isInPlay);
  const [terrain, twin] = terrains;
  const menus = menusOf(useOptions(campaign, board.options));
  const play = usePlaying(campaign);
  const correct = (): void => setCorrecting(true);
  useReportAtEnd({ campaign });

  const controls = (
    <>
      <LastMoment campaign={campaign} spans={terrains} />
      {board.guide ? (
        <Guide guide={board.guide} />
      ) : (
        <ButtonLink tone="primary" to={campaignPath(id)}>
          {t('vSabotage.report.carryOn')}
        </ButtonLink>
      )}
      {writable && <Actions campaign={campaign} menus={menus} trooper={trooper} onCorrect={correct} />}
    </>
  );
  return (
    <ControlsProvider play={play} menus={menus} actors={board.team} destructive={destructiveMenus}>
      <TableLayout
        campaign={campaign}
        title={terrain && !twin ? terrain.name : campaign.name}
        onCorrect={writable ? correct : undefined}
        controls={controls}
      >
        <div className="pieces stack">
          <BoxNotices campaign={campaign} brief />
          <Situation board={board} />
          <Troopers board={board} choice={writable ? { chosen: trooper, onChoose: chooseTrooper } : undefined} />
        </div>
        <Prospects campaignId={id} spans={terrains} />
        <Assumptions campaign={campaign} />
      </TableLayout>
      {correcting && <CorrectionSheet board={campaign.board} trooper={trooper} onClose={() => setCorrecting(false)} />}
    </ControlsProvider>
  );
}
