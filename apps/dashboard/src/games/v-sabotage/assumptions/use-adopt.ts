import { useState } from 'react';
import type { Progress } from '../../../graphql/use-command';
import { usePlay } from '../campaign/play';
import type { Campaign } from '../campaign/state';

/** Takes the box's values into the game. A refusal is shown only until the game moves on, by whatever way. */
export function useAdopt(campaign: Campaign): Progress & { adopt: () => void } {
  const { send, pending, error } = usePlay(campaign);
  const [askedAt, setAskedAt] = useState<number>();

  function adopt(): void {
    setAskedAt(campaign.version);
    send({ adoptBox: true });
  }

  return { adopt, pending, error: askedAt === campaign.version ? error : undefined };
}
