import type { Recorded } from '@debrief/journal';
import { hashSecret, memberOf, squadStream, type Caller, type Squad, type SquadEvent } from '@debrief/squads';
import { campaignStream, type CampaignEvent } from '../campaign';
import { detailsWithoutForgotten, importWithoutForgotten } from '../current-names';

type Body = Recorded['body'];

/** A record's body for a copy, which lets in only the token that made it, and knows no link and no forgotten name. */
export function copiedBody(recorded: Recorded, squad: Squad, { token }: Caller): Body & Record<string, unknown> {
  const { at } = recorded;
  const body: Body = squadStream.holds(recorded)
    ? squadEventOf(recorded.body, squad)
    : campaignStream.holds(recorded)
      ? campaignEventOf(recorded.body, squad, at)
      : recorded.body;
  const isOthers = 'tokenHash' in body && body.tokenHash !== hashSecret(token);
  return isOthers ? { ...body, tokenHash: '', deviceName: null } : { ...body };
}

function squadEventOf(event: SquadEvent, squad: Squad): SquadEvent {
  const forgotten = 'member' in event && memberOf(squad, event.member)?.forgotten;
  switch (event.type) {
    case 'InvitationIssued':
    case 'TokenCreated':
    case 'DeviceSignedOut':
    case 'PublicLinkMade':
    case 'PublicLinkRevoked':
      return { type: 'InvitationRevoked', invitation: '' };
    case 'SquadCreated':
      return forgotten ? { ...event, ownerName: null } : event;
    case 'MemberJoined':
    case 'MemberRenamed':
      return forgotten ? { ...event, name: '' } : event;
    case 'GuestForgotten':
      return { ...event, name: '' };
    default:
      return event;
  }
}

function campaignEventOf(event: CampaignEvent, squad: Squad, at: string): CampaignEvent {
  if (event.type === 'PlayDescribed') return { ...event, details: detailsWithoutForgotten(squad, event.details, at) };
  if (event.type !== 'CampaignStarted' || !event.imported) return event;
  return { ...event, imported: importWithoutForgotten(squad, event.imported) };
}
