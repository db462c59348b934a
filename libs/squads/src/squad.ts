import type { GameEvent, GameId } from '@debrief/game';
import { streamKind } from '@debrief/journal';

export type Role = 'owner' | 'player' | 'viewer';

export interface Member {
  readonly id: string;
  readonly name: string | null;
  readonly role: Role;
  readonly revoked: boolean;
  readonly revokedAt?: string;
  /** The invitations that let this member in or raised their role. */
  readonly invitations: readonly string[];
}

export interface Invitation {
  readonly id: string;
  readonly role: Role;
  /** Set for a device link, which signs in as this member, once. */
  readonly member: string | null;
  readonly expiresAt: string;
}

export interface Squad {
  readonly id: string;
  readonly name: string;
  readonly example: boolean;
  /** Only verdicts that the log proves count toward its challenges and medals. */
  readonly provenOnly: boolean;
  readonly members: readonly Member[];
  readonly invitations: readonly Invitation[];
}

interface Joining {
  readonly member: string;
  readonly tokenHash: string;
}

export type SquadEvent =
  | (Joining & { readonly type: 'SquadCreated'; name: string; example: boolean; ownerName: string | null })
  | { readonly type: 'SquadRenamed'; name: string }
  | { readonly type: 'CountingChosen'; provenOnly: boolean }
  | { readonly type: 'InvitationIssued'; invitation: Invitation; codeHash: string }
  | { readonly type: 'InvitationRevoked'; invitation: string }
  | (Joining & { readonly type: 'MemberJoined'; name: string; role: Role; invitation: string })
  | (Joining & { readonly type: 'DeviceLinked'; invitation: string })
  | { readonly type: 'MemberPromoted'; member: string; role: Role; invitation: string }
  | { readonly type: 'MemberRevoked'; member: string }
  | { readonly type: 'BoxEdited'; game: GameId; events: readonly GameEvent[] };

export const squadStream = streamKind<SquadEvent>('squad');

/** Announces any change to a squad or to its campaigns. */
export function squadTopic(id: string): string {
  return `squad/${id}`;
}

export function newSquad(id: string): Squad {
  return { id, name: '', example: false, provenOnly: false, members: [], invitations: [] };
}

export function evolveSquad(squad: Squad, event: SquadEvent, at: Date): Squad {
  switch (event.type) {
    case 'SquadCreated': {
      const owner: Member = { id: event.member, name: event.ownerName, role: 'owner', revoked: false, invitations: [] };
      return { ...squad, name: event.name, example: event.example, members: [owner] };
    }
    case 'SquadRenamed':
      return { ...squad, name: event.name };
    case 'CountingChosen':
      return { ...squad, provenOnly: event.provenOnly };
    case 'InvitationIssued':
      return { ...squad, invitations: [...usableInvitations(squad, at), event.invitation] };
    case 'InvitationRevoked':
    case 'DeviceLinked':
      return { ...squad, invitations: squad.invitations.filter(({ id }) => id !== event.invitation) };
    case 'MemberJoined': {
      const { member: id, name, role, invitation } = event;
      return { ...squad, members: [...squad.members, { id, name, role, revoked: false, invitations: [invitation] }] };
    }
    case 'MemberPromoted': {
      const { member: id, role, invitation } = event;
      return withMember(squad, id, ({ invitations }) => ({ role, invitations: [...invitations, invitation] }));
    }
    case 'MemberRevoked': {
      // The links that let them in close too, or they could walk straight back.
      const used = squad.members.find(({ id }) => id === event.member)?.invitations ?? [];
      return {
        ...withMember(squad, event.member, ({ revokedAt }) => ({
          revoked: true,
          revokedAt: revokedAt ?? at.toISOString(),
        })),
        invitations: squad.invitations.filter(({ id, member }) => !used.includes(id) && member !== event.member),
      };
    }
    case 'BoxEdited':
      return squad;
  }
}

function withMember(squad: Squad, id: string, change: (member: Member) => Partial<Member>): Squad {
  return { ...squad, members: squad.members.map((each) => (each.id === id ? { ...each, ...change(each) } : each)) };
}

export function usableInvitations(squad: Squad, now: Date): Invitation[] {
  return squad.invitations.filter(({ expiresAt }) => new Date(expiresAt) > now);
}
