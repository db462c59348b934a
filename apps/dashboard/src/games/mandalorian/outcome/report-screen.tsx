import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { UndoRedo } from '../../../campaign/undo-redo';
import { useMembership } from '../../../frame/membership';
import { Loaded, Problem } from '../../../look/loaded';
import { Tags } from '../../../look/marks';
import { Dock, Screen, Section } from '../../../look/screen';
import { campaignPath, tablePath, useCampaignId } from '../../../paths';
import { useControls } from '../../../table/controls';
import { LastMoment } from '../../../table/last-moment';
import { OptionList } from '../../../table/option-list';
import { NextSteps } from '../campaign/next-steps';
import { RunRows } from '../challenges/run-rows';
import { Seats } from '../seats/seats';
import { type TableProps, useTable } from '../table/table';
import { TableControls } from '../table/table-controls';
import { Earnings } from './earnings';
import { ResultStamp } from './result-stamp';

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
  const { error } = useControls();
  const { id, board } = campaign;
  const writable = useMembership().canWrite && !campaign.archived;
  const number = Number(useParams().mission);
  const mission = board.missions[number - 1];
  const latest = number === board.missions.length;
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
      {latest && (
        <Section title={t('outcome.whoWon')}>
          <Seats campaign={campaign} />
          <Problem error={error} />
          {writable && <OptionList options={board.options.filter(({ refusal }) => !refusal)} tone="plain" />}
        </Section>
      )}
      {writable && (
        <Dock>
          <UndoRedo campaign={campaign} />
          <NextSteps campaignId={id} />
        </Dock>
      )}
    </Screen>
  );
}
