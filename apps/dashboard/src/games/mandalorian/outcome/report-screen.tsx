import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { UndoRedo } from '../../../campaign/undo-redo';
import { useMembership } from '../../../frame/membership';
import { ButtonLink, Caption } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { Tags } from '../../../look/marks';
import { Dock, Screen, Section } from '../../../look/screen';
import { campaignPath, tablePath, useCampaignId } from '../../../paths';
import { LastMoment } from '../../../table/last-moment';
import { NextSteps } from '../campaign/next-steps';
import { missionInPlay } from '../campaign/state';
import { RunRows } from '../challenges/run-rows';
import { type TableProps, useTable } from '../table/table';
import { TableControls } from '../table/table-controls';
import { Earnings } from './earnings';
import { ResultStamp } from './result-stamp';
import { WhoWon } from './who-won';

export default function ReportScreen(): ReactNode {
  return (
    <Loaded answer={useTable(useCampaignId())}>
      {({ campaign }) => (
        <TableControls campaign={campaign} menus={[]}>
          <Report campaign={campaign} />
        </TableControls>
      )}
    </Loaded>
  );
}

function Report({ campaign }: TableProps): ReactNode {
  const t = useTranslations('mandalorian');
  const { id, board } = campaign;
  const writable = useMembership().canWrite && !campaign.archived;
  const number = Number(useParams().mission);
  const mission = board.missions[number - 1];
  const latest = number === board.missions.length;
  const inPlay = missionInPlay(board);
  const runs = board.runs.filter(({ missions, brokenBy }) => brokenBy === number || missions.includes(number));

  if (!mission?.result) return <Navigate replace to={mission ? tablePath(id) : campaignPath(id)} />;
  return (
    <Screen
      narrow
      title={mission.name}
      back={{ to: campaignPath(id), label: campaign.name }}
      aside={<ResultStamp result={mission.result} />}
    >
      <Tags items={mission.labels} />
      {latest && mission.log !== 'NONE' && <LastMoment campaign={campaign} />}
      <Earnings campaign={campaign} mission={number} writable={writable} />
      {runs.length > 0 && (
        <Section title={t('runs.title')}>
          <RunRows runs={runs.map((run) => ({ run, campaignId: id }))} />
        </Section>
      )}
      <WhoWon campaign={campaign} mission={number} writable={writable} />
      {latest && writable && (
        <Dock>
          <UndoRedo campaign={campaign} />
          <NextSteps campaignId={id} />
        </Dock>
      )}
      {inPlay && (
        <Dock>
          <ButtonLink to={tablePath(id)}>
            <Caption title={t('outcome.toMissionInPlay')} detail={inPlay.name} />
          </ButtonLink>
        </Dock>
      )}
    </Screen>
  );
}
