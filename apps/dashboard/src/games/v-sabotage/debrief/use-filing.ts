import { useNavigate } from 'react-router';
import type { CombinedError } from 'urql';
import type { Schema } from '../../../graphql/graphql';
import { useCommand } from '../../../graphql/use-command';
import { Play } from '../campaign/play';
import type { TerrainProps } from '../campaign/with-terrain';
import { boxesTicked, useMedals } from '../medals/medals';
import { reportPath } from '../v-sabotage';

interface Filing {
  file: (action: Schema<'VSabotageAction'>) => void;
  pending: boolean;
  error: CombinedError | undefined;
}

/** Plays an action, then opens the terrain's report, telling it where the medal track stood before. */
export function useFiling({ campaign, terrain }: TerrainProps): Filing {
  const navigate = useNavigate();
  const { send, pending, error } = useCommand(Play);
  const medals = useMedals().data?.squad.medals;
  const state = { tickedBefore: medals && boxesTicked(medals) };

  return {
    pending,
    error,
    file: (action) =>
      send({ campaignId: campaign.id, expectedVersion: campaign.version, action }, () =>
        navigate(reportPath(campaign.id, terrain.number), { replace: true, state }),
      ),
  };
}
