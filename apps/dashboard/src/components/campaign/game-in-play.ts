import { useEffect } from 'react';
import { replace } from 'react-router';
import { clientFor } from '../../api/client';
import { isUnanswered } from '../../api/errors';
import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { isRecord, isText } from '../../data/type-guards';
import { type Credential, credentials } from '../../device/credentials';
import { isSite } from '../../device/site';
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
  const [{ id }, inPlay] = [campaign, isInPlay(campaign)];
  useEffect(() => {
    if (inPlay || lastOpened.read()[squadId] === id)
      lastOpened.update((all) => ({ ...all, [squadId]: inPlay ? id : undefined }));
  }, [squadId, id, inPlay]);
}

/** With the network down, the game is taken to be going on still. So it is on the site, where nobody else can end it. */
export async function tableInPlay(credential: Credential): Promise<string | undefined> {
  const campaignId = lastOpened.read()[credential.squadId];
  if (!campaignId || isSite) return campaignId && tablePath(campaignId);
  const { data, error } = await clientFor(credential).query(StillInPlay, { campaignId });
  return (data ? isInPlay(data.campaign) : isUnanswered(error)) ? tablePath(campaignId) : undefined;
}

// The router marks each entry of the history, so a reload of the welcome screen, or Back to it, has a state.
let isOpening = (isSite ? location.hash.length <= '#/'.length : location.pathname === '/') && history.state === null;

/** Opening the app comes back to the game in play. A link to the welcome screen still leads there. */
export async function resumeGame(): Promise<Response | null> {
  const [credential] = credentials.read();
  const table = isOpening && credential && (await tableInPlay(credential));
  isOpening = false;
  return table ? replace(table) : null;
}
