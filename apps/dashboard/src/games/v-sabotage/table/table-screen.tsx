import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../frame/membership';
import { Button, ButtonLink } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { Dock, Screen } from '../../../look/screen';
import { campaignPath, timelinePath, useCampaignId } from '../../../paths';
import { Guide } from '../../../table/guide';
import { LastMoment } from '../../../table/last-moment';
import { menusOf } from '../../../table/menus';
import { useScreenAwake } from '../../../table/use-screen-awake';
import { Assumptions } from '../assumptions/assumptions';
import { isInPlay } from '../campaign/state';
import { backTo } from '../campaign/with-terrain';
import { CorrectionSheet } from '../correction/correction-sheet';
import { Actions } from './actions';
import { Prospects } from '../../../table/prospects';
import { Situation } from './situation';
import { type TableProps, useTable } from './table';
import { TableControls } from './table-controls';
import { Troopers } from './troopers';
import { useChosenTrooper } from './use-chosen-trooper';
import { useReportAtEnd } from './use-report-at-end';

export default function TableScreen(): ReactNode {
  useScreenAwake();
  return <Loaded answer={useTable(useCampaignId())}>{({ campaign }) => <Table campaign={campaign} />}</Loaded>;
}

function Table({ campaign }: TableProps): ReactNode {
  const t = useTranslations();
  const { id, board } = campaign;
  const writable = useMembership().canWrite && !campaign.archived && board.guide !== null;
  const [trooper, chooseTrooper] = useChosenTrooper(board);
  const [correcting, setCorrecting] = useState(false);
  const terrains = board.terrains.filter(isInPlay);
  const [terrain, twin] = terrains;
  const menus = menusOf(board.options);
  const correct = (): void => setCorrecting(true);
  useReportAtEnd({ campaign });

  return (
    <TableControls campaign={campaign} menus={menus}>
      <Screen
        title={terrain && !twin ? terrain.name : campaign.name}
        back={backTo(campaign)}
        aside={
          writable && (
            <Button tone="quiet" icon="pencil" onClick={correct}>
              {t('vSabotage.correction.action')}
            </Button>
          )
        }
      >
        <div className="table">
          <div className="stack">
            <Situation board={board} />
            <Troopers board={board} choice={writable ? { chosen: trooper, onChoose: chooseTrooper } : undefined} />
          </div>
          {terrains.map(({ number, name }) => (
            <Prospects key={number} campaignId={id} span={number} title={twin ? name : t('table.prospects')} />
          ))}
          <Assumptions campaign={campaign} />
          <ButtonLink icon="clock" to={timelinePath(id)}>
            {t('campaign.timeline')}
          </ButtonLink>
        </div>
        <Dock>
          <LastMoment {...campaign.last} />
          {board.guide ? (
            <Guide guide={board.guide} />
          ) : (
            <ButtonLink tone="primary" to={campaignPath(id)}>
              {t('vSabotage.report.carryOn')}
            </ButtonLink>
          )}
          {writable && <Actions campaign={campaign} menus={menus} trooper={trooper} onCorrect={correct} />}
        </Dock>
      </Screen>
      {correcting && <CorrectionSheet campaign={campaign} trooper={trooper} onClose={() => setCorrecting(false)} />}
    </TableControls>
  );
}
