import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Collapsible, ErrorNote } from '../../../ui';
import type { TerrainProps } from '../campaign/with-terrain';
import { ClosingCheck, type LogCheck } from '../debrief/closing-check';
import { type Action, usePlay } from '../model/play';

/** A live log ends with the last commando's exit, so its closing check is on the report. An answer can be changed there too. */
export function ReportedLogCheck({ campaign, terrain }: TerrainProps): ReactNode {
  const t = useTranslations('vSabotage.closingCheck');
  const play = usePlay(campaign);
  const { number, status, log, check } = terrain;
  if (status !== 'WON' || (log !== 'LIVE' && log !== 'KEY_MOMENTS')) return null;

  const actionOf = ({ complete, skipped }: LogCheck): Action => ({ checkLog: { terrain: number, complete, skipped } });
  const question = (
    <>
      <ClosingCheck
        {...{ campaign, terrain, check, actionOf }}
        onChange={(given) => play.pending || play.send(actionOf(given))}
      />
      <ErrorNote error={play.error} />
    </>
  );
  if (!check) return question;
  return (
    <Collapsible lazy title={t(check.complete ? 'saidComplete' : 'saidIncomplete')}>
      {question}
    </Collapsible>
  );
}
