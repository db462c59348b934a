import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Checklist } from '../../../campaign/checklist';
import { Caption } from '../../../look/button';
import { Loaded } from '../../../look/loaded';
import { RowLink } from '../../../look/row-link';
import { Section } from '../../../look/screen';
import type { CampaignProps } from '../../game';
import { RunRows } from '../challenges/run-rows';
import { reportPath } from '../mandalorian';
import { ResultStamp } from '../outcome/result-stamp';
import { Seats } from '../seats/seats';
import { Pieces } from '../table/pieces';
import { type Campaign, missionInPlay, useStanding } from './state';

export function MissionChecklist({ campaign: { id, board } }: { campaign: Campaign }): ReactNode {
  return board.turn === null && <Checklist name={`${id}/${board.missions.length}`} steps={board.checklist} />;
}

export function Standing({ campaignId }: CampaignProps): ReactNode {
  const t = useTranslations('mandalorian');
  return (
    <Loaded answer={useStanding(campaignId)}>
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
            {campaign.board.runs.length > 0 && (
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

export function StandingAt({ campaignId, at }: CampaignProps & { at: number }): ReactNode {
  return (
    <Loaded answer={useStanding(campaignId, at)}>
      {({ campaign: { board, squad } }) => (
        <>
          {(missionInPlay(board) ?? board.missions.at(-1)?.log !== 'NONE') && <Pieces board={board} />}
          <Seats seats={board.seats} members={squad.members} />
        </>
      )}
    </Loaded>
  );
}
