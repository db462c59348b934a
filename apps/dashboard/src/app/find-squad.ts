import type { LoaderFunctionArgs, ShouldRevalidateFunctionArgs } from 'react-router';
import { clientFor } from '../api/client';
import { graphql } from '../api/graphql';
import { isTextList } from '../data/type-guards';
import { credentials } from '../device/credentials';
import { stored } from '../device/stored';

const CampaignIsOurs = graphql(`
  query CampaignIsOurs($campaignId: ID!) {
    campaign(id: $campaignId) {
      id
    }
  }
`);

const KEPT_CAMPAIGNS = 20;

const arePairs = (value: unknown): value is [string, string][] => Array.isArray(value) && value.every(isTextList);
/** Kept, so that a campaign opens with the network down. */
const known = stored('campaigns', arePairs, []);

/** A campaign's address does not name its squad, so each credential on this device is tried, the likeliest first. */
async function squadOf(campaignId: string): Promise<string | undefined> {
  const held = credentials.read();
  if (held.length === 1) return held[0]?.squadId;

  const remembered = new Map(known.read()).get(campaignId);
  if (held.some(({ squadId }) => squadId === remembered)) return remembered;

  for (const credential of held) {
    const { data, error } = await clientFor(credential).query(CampaignIsOurs, { campaignId });
    if (error?.networkError) throw error;
    if (!data) continue;
    known.update((all) => [...all.slice(1 - KEPT_CAMPAIGNS), [campaignId, credential.squadId]]);
    return credential.squadId;
  }
  return undefined;
}

export async function findSquad({ params }: LoaderFunctionArgs): Promise<{ squadId: string | undefined }> {
  return { squadId: params.campaignId ? await squadOf(params.campaignId) : params.squadId };
}

export function leavesSquadOrCampaign({ currentParams, nextParams }: ShouldRevalidateFunctionArgs): boolean {
  return currentParams.squadId !== nextParams.squadId || currentParams.campaignId !== nextParams.campaignId;
}
