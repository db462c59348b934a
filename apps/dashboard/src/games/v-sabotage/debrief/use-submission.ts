import { useNavigate } from 'react-router';
import type { CommandStatus } from '../../../api/use-command';
import { dropDrafts } from '../../../device/use-draft';
import type { TerrainProps } from '../campaign/with-terrain';
import { boxesTicked, useMedals } from '../medals/medals';
import { reportPath } from '../model/paths';
import { type Action, usePlay } from '../model/play';

export interface Submission extends CommandStatus {
  /** Names what players have filled in so far, which is kept until it is submitted. */
  draft: string;
  submit: (action: Action) => void;
}

/** Plays an action, then opens the terrain's report, telling it where the medal track stood before. */
export function useSubmission({ campaign, terrain }: TerrainProps): Submission {
  const navigate = useNavigate();
  const { send, pending, error } = usePlay(campaign);
  const medals = useMedals().data?.squad.medals;
  const state = { tickedBefore: medals && boxesTicked(medals) };

  const draft = `debrief/${campaign.id}/${terrain.number}`;

  async function openReport(): Promise<void> {
    await navigate(reportPath(campaign.id, terrain.number), { replace: true, state });
    dropDrafts(draft);
  }

  return { draft, pending, error, submit: (action) => send(action, openReport) };
}
