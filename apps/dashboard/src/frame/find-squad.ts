import type { LoaderFunctionArgs, ShouldRevalidateFunctionArgs } from 'react-router';
import { passes } from '../device/passes';
import { createClient } from '../graphql/client';
import { graphql } from '../graphql/graphql';
import { chosenLanguage } from '../language/languages';

const CampaignIsOurs = graphql(`
  query CampaignIsOurs($campaignId: ID!) {
    campaign(id: $campaignId) {
      id
    }
  }
`);

const squadOfCampaign = new Map<string, string>();

/** A campaign's address does not name its squad, so each pass on this device is tried, the likeliest first. */
async function squadOf(campaignId: string): Promise<string | undefined> {
  const held = passes.read();
  if (held.length === 1) return held[0]?.squadId;

  for (const { squadId, token } of held) {
    if (squadOfCampaign.has(campaignId)) break;
    const { data, error } = await createClient(chosenLanguage.read(), token).query(CampaignIsOurs, { campaignId });
    if (error?.networkError) throw error;
    if (data) squadOfCampaign.set(campaignId, squadId);
  }
  return squadOfCampaign.get(campaignId);
}

export async function findSquad({ params }: LoaderFunctionArgs): Promise<{ squadId: string | undefined }> {
  return { squadId: params.campaignId ? await squadOf(params.campaignId) : params.squadId };
}

export function leavesSquadOrCampaign({ currentParams, nextParams }: ShouldRevalidateFunctionArgs): boolean {
  return currentParams.squadId !== nextParams.squadId || currentParams.campaignId !== nextParams.campaignId;
}
