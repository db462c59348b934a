import type { Alias, GameEvent, GameId } from '@debrief/game';
import { streamKind } from '@debrief/journal';
import type { PublicLink } from './public-links/public-link';

export type Role = 'owner' | 'player' | 'viewer';

export interface Member {
  readonly id: string;
  readonly name: string | null;
  readonly role: Role;
  readonly revoked: boolean;
  readonly forgotten: boolean;
  /** The invitations that let this member in or raised their role. */
  readonly invitations: readonly string[];
}

export const signInMethods = [
  'new-squad',
  'invitation',
  'device-link',
  'recovery-link',
  'owner-link',
  'file',
  'script',
] as const;

/** Whatever holds one token. */
export interface Device {
  readonly id: string;
  /** The id under which it plays: its member's own, or an alias. */
  readonly member: string;
  readonly name: string | null;
  readonly method: (typeof signInMethods)[number];
  readonly signedInAt: string;
  /** Set for a script's token. It acts in this `role`, or in its member's if that is lower. */
  readonly script?: { readonly role: Role; readonly madeOn: string };
}

export interface Invitation {
  readonly id: string;
  readonly role: Role;
  /** Set for a device link, which signs in as this member. */
  readonly member: string | null;
  /** A device link serves once, unless it is for `recovery`. An owner made one that is `for-another` member. */
  readonly kind?: 'recovery' | 'for-another';
  /** Unknown for a link from the command line, or from before stored format 3. */
  readonly madeBy?: { readonly member: string; readonly device: string };
  readonly expiresAt: string;
}

export const noticeKinds = ['signed-in', 'merged'] as const;

/** Something that an owner did, and that lets another device see the cards which a member is dealt from then on. */
export interface Notice {
  readonly kind: (typeof noticeKinds)[number];
  /** The alias that it made. */
  readonly member: string;
  readonly by: string;
  readonly at: string;
}

/** It applies to the plays that were described until then. */
export interface NameChange {
  readonly from: string;
  /** Null for a person who was forgotten. */
  readonly to: string | null;
  readonly at: string;
}

export interface Squad {
  readonly id: string;
  /** How many records its stream holds. */
  readonly version: number;
  readonly name: string;
  readonly example: boolean;
  /** Only verdicts that the log proves count toward its challenges and medals. */
  readonly provenOnly: boolean;
  readonly members: readonly Member[];
  /** Those that are signed in. */
  readonly devices: readonly Device[];
  readonly invitations: readonly Invitation[];
  readonly aliases: readonly (Alias & { readonly at: string })[];
  /** Each removed member, by the newest id that they then had. */
  readonly removals: readonly { readonly id: string; readonly at: string }[];
  readonly notices: readonly Notice[];
  readonly nameChanges: readonly NameChange[];
}

export interface SignIn {
  readonly member: string;
  readonly tokenHash: string;
  readonly deviceName?: string | null;
}

export type SquadEvent =
  | (SignIn & { readonly type: 'SquadCreated'; name: string; example: boolean; ownerName: string | null })
  | { readonly type: 'SquadRenamed'; name: string }
  | { readonly type: 'CountingChosen'; provenOnly: boolean }
  | { readonly type: 'InvitationIssued'; invitation: Invitation; codeHash: string; shortCodeHash?: string }
  | { readonly type: 'InvitationRevoked'; invitation: string }
  | (SignIn & { readonly type: 'MemberJoined'; name: string; role: Role; invitation: string })
  /** With `sentBy`, an owner made the link, and `member` is a new alias. */
  | (SignIn & { readonly type: 'DeviceLinked'; invitation: string; sentBy?: string })
  /** A token for a script. `madeOn` is the device that asked for it. */
  | (SignIn & { readonly type: 'TokenCreated'; role: Role; madeOn: string })
  | { readonly type: 'DeviceSignedOut'; device: string; closesLinks: boolean }
  | { readonly type: 'MemberPromoted'; member: string; role: Role; invitation: string }
  | { readonly type: 'RolesChanged'; roles: readonly { readonly member: string; readonly role: Role }[] }
  | { readonly type: 'MemberRenamed'; member: string; name: string }
  | { readonly type: 'MembersMerged'; member: string; into: string; mergedBy: string }
  | { readonly type: 'MemberRevoked'; member: string }
  | { readonly type: 'MemberForgotten'; member: string }
  /** A guest is named in plays, and is no member. */
  | { readonly type: 'GuestForgotten'; name: string }
  | { readonly type: 'PublicLinkMade'; link: PublicLink; linkHash: string }
  | { readonly type: 'PublicLinkRevoked'; link: string }
  | { readonly type: 'BoxEdited'; game: GameId; events: readonly GameEvent[] };

export const squadStream = streamKind<SquadEvent>('squad');

/** Announces any change to a squad or to its campaigns. */
export function squadTopic(id: string): string {
  return `squad/${id}`;
}

export function newSquad(id: string): Squad {
  const lists = { members: [], devices: [], invitations: [], aliases: [], removals: [], notices: [], nameChanges: [] };
  return { id, version: 0, name: '', example: false, provenOnly: false, ...lists };
}

export function usableInvitations(squad: Squad, now: Date): Invitation[] {
  return squad.invitations.filter(({ expiresAt }) => new Date(expiresAt) > now);
}

const rank: Record<Role, number> = { viewer: 0, player: 1, owner: 2 };

export const outranks = (one: Role, other: Role): boolean => rank[one] > rank[other];

export const lowerRole = (one: Role, other: Role): Role => (outranks(one, other) ? other : one);
