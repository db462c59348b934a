import { useState } from 'react';
import type { Progress } from '../graphql/use-command';
import type { Shown } from '../outbox/use-outbox';
import { usePlaying } from '../outbox/use-playing';

/** Takes the box's values into the game. A refusal is shown only until the game moves on, by whatever way. */
export function useAdopt(campaign: Shown): Progress & { adopt: () => void } {
  const { send, pending, error } = usePlaying<{ adoptBox: boolean }>(campaign);
  const [askedAt, setAskedAt] = useState<number>();

  function adopt(): void {
    setAskedAt(campaign.version);
    send({ adoptBox: true });
  }

  return { adopt, pending, error: askedAt === campaign.version ? error : undefined };
}
