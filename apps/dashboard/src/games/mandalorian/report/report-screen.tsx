import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useMembership } from '../../../api/membership';
import { Spoiler } from '../../../components/box/spoiler';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { UndoRedo } from '../../../components/campaign/undo-redo';
import { ShareFeat } from '../../../components/feats/share-feat';
import { PlayDetails } from '../../../components/play-details/play-details';
import { NearMisses } from '../../../components/report/near-misses';
import { TurningPoints } from '../../../components/report/turning-points';
import { BackupButton } from '../../../components/storage/backup';
import { LastMoment } from '../../../components/table/last-moment';
import { campaignPath, tablePath, useCampaignId } from '../../../navigation/paths';
import { BottomBar, ButtonLink, Caption, Loaded, Loading, Screen, Section, Tags } from '../../../ui';
import { NextSteps } from '../campaign/next-steps';
import { RunRows } from '../challenges/run-rows';
import { type Campaign, useCampaignState } from '../model/state';
import { type TableProps, useTable } from '../model/table-query';
import { ResultStamp } from '../outcome/result-stamp';
import { TableControls } from '../table/table-controls';
import { MissionVerdicts } from './mission-verdicts';
import { WhoWon } from './who-won';

export default function ReportScreen(): ReactNode {
  const id = useCampaignId();
  const number = Number(useParams().mission);
  const overview = useCampaignState(id);

  // The table leads here by this same answer, so the two screens never send a player back and forth.
  function reportOf({ campaign }: TableProps): ReactNode {
    const { inPlay, missionCount } = campaign.board;
    if (number === inPlay?.number) return <Navigate replace to={tablePath(id)} />;
    if (!(Number.isInteger(number) && number >= 1 && number <= missionCount))
      return <Navigate replace to={campaignPath(id)} />;
    return (
      <TableControls campaign={campaign} menus={[]}>
        <Loaded answer={overview}>
          {({ campaign: { board } }) => <Report campaign={campaign} history={board} number={number} />}
        </Loaded>
      </TableControls>
    );
  }
  return <Loaded answer={useTable(id)}>{reportOf}</Loaded>;
}

interface ReportProps extends TableProps {
  history: Pick<Campaign['board'], 'missions' | 'runs'>;
  number: number;
}

function Report({ campaign, history, number }: ReportProps): ReactNode {
  const t = useTranslations('mandalorian');
  const { id, board } = campaign;
  const writable = useMembership().canWrite && !campaign.archived;
  const { hidden } = useSpoilers();
  const mission = history.missions[number - 1];
  const latest = number === board.missionCount;
  const { inPlay } = board;
  const runs = history.runs.filter(({ missions, brokenBy }) => brokenBy === number || missions.includes(number));
  const cardsToShow = latest && board.seats.some(({ hasMotivation }) => hasMotivation);
  const whoWon = <WhoWon campaign={campaign} mission={number} writable={writable} />;

  if (!mission?.result) return <Loading />;
  return (
    <Screen
      narrow
      title={mission.name}
      back={{ to: campaignPath(id), label: campaign.name }}
      aside={<ResultStamp result={mission.result} />}
    >
      <Tags items={mission.labels} />
      {latest && mission.log !== 'NONE' && <LastMoment campaign={campaign} />}
      {cardsToShow && whoWon}
      <BackupButton />
      <TurningPoints campaignId={id} span={number} />
      <Spoiler>
        <MissionVerdicts campaign={campaign} mission={number} writable={writable} />
        <NearMisses campaignId={id} span={number} />
      </Spoiler>
      <PlayDetails campaignId={id} span={number} />
      {hidden === false && runs.length > 0 && (
        <Section title={t('runs.title')}>
          <RunRows runs={runs.map((run) => ({ run, campaignId: id }))} />
        </Section>
      )}
      {!cardsToShow && mission.result !== 'ABANDONED' && whoWon}
      {!campaign.forkedFrom && <ShareFeat of={{ campaignId: id, span: number }} />}
      {latest && writable && (
        <BottomBar>
          <UndoRedo campaign={campaign} />
          <NextSteps campaignId={id} />
        </BottomBar>
      )}
      {inPlay && (
        <BottomBar>
          <ButtonLink to={tablePath(id)}>
            <Caption title={t('outcome.toMissionInPlay')} detail={inPlay.name} />
          </ButtonLink>
        </BottomBar>
      )}
    </Screen>
  );
}
