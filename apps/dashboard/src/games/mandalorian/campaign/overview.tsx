import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useSpoilers } from '../../../components/box/use-spoilers';
import { Checklist } from '../../../components/campaign/checklist';
import { Caption, Loaded, RowLink, Section } from '../../../ui';
import type { CampaignProps } from '../../game';
import { Pieces } from '../board/pieces';
import { RunRows } from '../challenges/run-rows';
import { useBoard } from '../model/board-query';
import { reportPath } from '../model/paths';
import { type Board, useCampaignState } from '../model/state';
import { ResultStamp } from '../outcome/result-stamp';
import { Seats } from '../seats/seats';

export function MissionChecklist({ campaign: { id, board } }: { campaign: { id: string; board: Board } }): ReactNode {
  return board.turn === null && <Checklist name={`${id}/${board.missionCount}`} steps={board.checklist} />;
}

export function Overview({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('mandalorian');
  const { hidden } = useSpoilers();
  return (
    <Loaded answer={useCampaignState(campaignId)}>
      {({ campaign }) => (
        <div className="columns">
          <div>
            <MissionChecklist campaign={campaign} />
            <Section title={t('missions')}>
              <ul className="rows">
                {campaign.board.missions.toReversed().map(({ number, name, labels, result }) => (
                  <RowLink key={number} to={reportPath(campaignId, number)}>
                    <span className="count">{number}</span>
                    <Caption title={name} detail={labels.join(' · ')} />
                    <ResultStamp result={result} />
                  </RowLink>
                ))}
              </ul>
            </Section>
          </div>
          <div>
            {hidden === false && campaign.board.runs.length > 0 && (
              <Section title={t('runs.title')}>
                <RunRows runs={campaign.board.runs.map((run) => ({ run, campaignId })).toReversed()} />
              </Section>
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}

export function OverviewAt({ campaignId, at }: CampaignProps & { at: number }): ReactNode {
  return (
    <Loaded answer={useBoard(campaignId, at)}>
      {({ campaign: { board, squad } }) => (
        <>
          {(board.inPlay ?? board.latest?.log !== 'NONE') && <Pieces board={board} />}
          <Seats seats={board.seats} members={squad.members} />
        </>
      )}
    </Loaded>
  );
}
