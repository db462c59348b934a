import { useNavigate } from 'react-router';
import { dropDrafts } from '../../../device/use-draft';
import type { Progress } from '../../../graphql/use-command';
import { type Action, usePlay } from '../campaign/play';
import type { TerrainProps } from '../campaign/with-terrain';
import { boxesTicked, useMedals } from '../medals/medals';
import { reportPath } from '../v-sabotage';

export interface Filing extends Progress {
  /** Names what players have filled in so far, which is kept until it is filed. */
  draft: string;
  file: (action: Action) => void;
}

/** Plays an action, then opens the terrain's report, telling it where the medal track stood before. */
export function useFiling({ campaign, terrain }: TerrainProps): Filing {
  const navigate = useNavigate();
  const { send, pending, error } = usePlay(campaign);
  const medals = useMedals().data?.squad.medals;
  const state = { tickedBefore: medals && boxesTicked(medals) };

  const draft = `debrief/${campaign.id}/${terrain.number}`;

  async function openReport(): Promise<void> {
    await navigate(reportPath(campaign.id, terrain.number), { replace: true, state });
    dropDrafts(draft);
  }

  return { draft, pending, error, file: (action) => send(action, openReport) };
}
