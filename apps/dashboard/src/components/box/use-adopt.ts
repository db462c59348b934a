import { useState } from 'react';
import type { CommandStatus } from '../../api/use-command';
import type { VersionedCampaign } from '../../outbox/use-outbox';
import { usePlayCommand } from '../../outbox/use-play-command';

/** Takes the box's values into the game. A refusal is shown only until the game moves on, by whatever way. */
export function useAdopt(campaign: VersionedCampaign): CommandStatus & { adopt: () => void } {
  const { send, pending, error } = usePlayCommand<{ adoptBox: boolean }>(campaign);
  const [askedAt, setAskedAt] = useState<number>();

  function adopt(): void {
    setAskedAt(campaign.version);
    send({ adoptBox: true });
  }

  return { adopt, pending, error: askedAt === campaign.version ? error : undefined };
}
