import { useEffect } from 'react';
import { replace } from 'react-router';
import { clientFor } from '../../api/client';
import { isUnanswered } from '../../api/errors';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { isRecord, isText } from '../../data/type-guards';
import { type Credential, credentials } from '../../device/credentials';
import { stored } from '../../device/stored';
import { tablePath } from '../../navigation/paths';

const StillInPlay = graphql(`
  query StillInPlay($campaignId: ID!) {
    campaign(id: $campaignId) {
      id
      archived
      state {
        status
      }
    }
  }
`);

type Campaign = ResultOf<typeof StillInPlay>['campaign'];

const isInPlay = ({ archived, state }: Campaign): boolean => !archived && state.status === 'PLAYING';

const areIds = (value: unknown): value is Partial<Record<string, string>> =>
  isRecord(value) && Object.values(value).every(isText);
/** By squad, the campaign in play that this device opened last. */
const lastOpened = stored('inPlay', areIds, {});

export function useRememberGame(campaign: Campaign): void {
  const { squadId } = useMembership();
  const id = isInPlay(campaign) ? campaign.id : undefined;
  useEffect(() => {
    if (id) lastOpened.update((all) => ({ ...all, [squadId]: id }));
  }, [squadId, id]);
}

/** With the network down, the game is taken to be going on still. */
export async function tableInPlay(credential: Credential): Promise<string | undefined> {
  const campaignId = lastOpened.read()[credential.squadId];
  if (!campaignId) return undefined;
  const { data, error } = await clientFor(credential).query(StillInPlay, { campaignId });
  return (data ? isInPlay(data.campaign) : isUnanswered(error)) ? tablePath(campaignId) : undefined;
}

// The router marks each entry of the history, so a reload of the welcome screen, or Back to it, has a state.
let isOpening = location.pathname === '/' && history.state === null;

/** Opening the app comes back to the game in play. A link to the welcome screen still leads there. */
export async function resumeGame(): Promise<Response | null> {
  const [credential] = credentials.read();
  const table = isOpening && credential && (await tableInPlay(credential));
  isOpening = false;
  return table ? replace(table) : null;
}
