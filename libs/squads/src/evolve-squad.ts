import { memberIdOf, newestId, nextAlias } from '@debrief/game';
import { deviceIdOf } from './ids-and-tokens';
import { isSameMember, memberOf } from './members/member-ids';
import { isSameName } from './members/names';
import {
  outranks,
  usableInvitations,
  type Device,
  type Invitation,
  type Member,
  type Role,
  type SignIn,
  type Squad,
  type SquadEvent,
} from './squad';

type EventOf<Type> = Extract<SquadEvent, { type: Type }>;

export function evolveSquad(squad: Squad, event: SquadEvent, at: Date): Squad {
  return { ...changed(squad, event, at.toISOString()), version: squad.version + 1 };
}

function changed(squad: Squad, event: SquadEvent, at: string): Squad {
  switch (event.type) {
    case 'SquadCreated': {
      const members = [newMember(event.member, event.ownerName, 'owner', [])];
      return withDevice({ ...squad, name: event.name, example: event.example, members }, event, 'new-squad', at);
    }
    case 'SquadRenamed':
      return { ...squad, name: event.name };
    case 'CountingChosen':
      return { ...squad, provenOnly: event.provenOnly };
    case 'InvitationIssued': {
      const { kind, member } = event.invitation;
      const isReplaced = (link: Invitation): boolean =>
        kind === 'recovery' && link.kind === kind && isSameMember(squad, link.member, member);
      const open = usableInvitations(squad, new Date(at)).filter((link) => !isReplaced(link));
      return { ...squad, invitations: [...open, event.invitation] };
    }
    case 'InvitationRevoked':
      return withoutLinks(squad, ({ id }) => id === event.invitation);
    case 'MemberJoined': {
      const members = [...squad.members, newMember(event.member, event.name, event.role, [event.invitation])];
      return withDevice({ ...squad, members }, event, 'invitation', at);
    }
    case 'DeviceLinked':
      return linked(squad, event, at);
    case 'TokenCreated':
      return withDevice(squad, event, 'script', at, { role: event.role, madeOn: event.madeOn });
    case 'DeviceSignedOut': {
      const ends = ({ id, script }: Device): boolean =>
        id === event.device || (event.closesLinks && script?.madeOn === event.device);
      const ended = squad.devices.filter(ends).map(({ id }) => id);
      const devices = squad.devices.filter((device) => !ends(device));
      return withoutLinks(
        { ...squad, devices },
        ({ madeBy }) => event.closesLinks && ended.includes(madeBy?.device ?? ''),
      );
    }
    case 'MemberPromoted':
      // They may have been made an owner since they opened the invitation.
      return withMember(squad, event.member, ({ role, invitations }) => ({
        role: higherOf(role, event.role),
        invitations: [...invitations, event.invitation],
      }));
    case 'RolesChanged':
      return event.roles.reduce((before, { member, role }) => withRole(before, member, role), squad);
    case 'MemberRenamed':
      return renamed(squad, event.member, event.name, at);
    case 'MembersMerged':
      return merged(squad, event, at);
    case 'MemberRevoked':
      return removed(squad, event.member, at);
    case 'MemberForgotten': {
      const nameless = renamed(removed(squad, event.member, at), event.member, null, at);
      return withMember(nameless, event.member, () => ({ forgotten: true }));
    }
    case 'GuestForgotten':
      return { ...squad, nameChanges: [...squad.nameChanges, { from: event.name, to: null, at }] };
    case 'PublicLinkMade':
    case 'PublicLinkRevoked':
    case 'BoxEdited':
      return squad;
  }
}

export function withDevice(
  squad: Squad,
  signIn: SignIn,
  method: Device['method'],
  signedInAt: string,
  script?: Device['script'],
): Squad {
  const { member, tokenHash, deviceName: name = null } = signIn;
  return {
    ...squad,
    devices: [...squad.devices, { id: deviceIdOf(tokenHash), member, name, method, signedInAt, script }],
  };
}

function linked(squad: Squad, event: EventOf<'DeviceLinked'>, at: string): Squad {
  const { member, sentBy } = event;
  const isUsed = ({ id }: Invitation): boolean => id === event.invitation;
  if (squad.invitations.find(isUsed)?.kind === 'recovery') {
    // The link passes to the new device, so that it outlasts signing out the lost one that made it.
    const madeBy = { member, device: deviceIdOf(event.tokenHash) };
    const invitations = squad.invitations.map((link) => (isUsed(link) ? { ...link, madeBy } : link));
    return withDevice({ ...squad, invitations }, event, 'recovery-link', at);
  }
  if (!sentBy) return withDevice(withoutLinks(squad, isUsed), event, 'device-link', at);
  return {
    ...withDevice(withoutLinks(squad, isUsed), event, 'owner-link', at),
    aliases: [...squad.aliases, { from: newestId(squad, memberIdOf(squad, member)), to: member, at }],
    notices: [...squad.notices, { kind: 'signed-in', member, by: sentBy, at }],
  };
}

/** No link that let the member in, or that they made, stays open if it would give them back what they have lost. */
function withRole(squad: Squad, id: string, role: Role): Squad {
  const admittedBy = memberOf(squad, id)?.invitations ?? [];
  const closes = (link: Invitation): boolean => {
    const isTheirs = admittedBy.includes(link.id) || isSameMember(squad, link.madeBy?.member, id);
    return isTheirs && (link.kind === 'for-another' ? role !== 'owner' : !link.member && outranks(link.role, role));
  };
  return withMember(withoutLinks(squad, closes), id, () => ({ role }));
}

/** Plays follow the new name, unless another member has the old one too and could be the one whom they mean. */
function renamed(squad: Squad, id: string, to: string | null, at: string): Squad {
  const from = memberOf(squad, id)?.name;
  const after = withMember(squad, id, () => ({ name: to }));
  if (!from || squad.members.some((other) => other.id !== id && isSameName(other.name, from))) return after;
  return { ...after, nameChanges: [...squad.nameChanges, { from, to, at }] };
}

function merged(squad: Squad, { member, into, mergedBy }: EventOf<'MembersMerged'>, at: string): Squad {
  const [gone, kept] = [memberOf(squad, member), memberOf(squad, into)];
  if (!gone || !kept) return squad;
  const [name, to] = [kept.name ?? gone.name, nextAlias(squad, into)];
  const after = withMember(renamed(squad, member, name, at), into, ({ role, invitations }) => ({
    name,
    role: gone.revoked ? role : higherOf(role, gone.role),
    invitations: [...invitations, ...gone.invitations],
  }));
  return {
    ...after,
    members: after.members.filter(({ id }) => id !== member),
    aliases: [...squad.aliases, ...[member, into].map((id) => ({ from: newestId(squad, id), to, at }))],
    notices: [...squad.notices, { kind: 'merged', member: to, by: mergedBy, at }],
  };
}

/** The links that let them in close too, as do those that they made, or they could walk straight back. */
function removed(squad: Squad, id: string, at: string): Squad {
  const member = memberOf(squad, id);
  if (!member || member.revoked) return squad;
  const isTheirs = (alias: string | null | undefined): boolean => isSameMember(squad, alias, id);
  const closes = (link: Invitation): boolean =>
    member.invitations.includes(link.id) || isTheirs(link.member) || isTheirs(link.madeBy?.member);
  return {
    ...withMember(withoutLinks(squad, closes), id, () => ({ revoked: true })),
    devices: squad.devices.filter((device) => !isTheirs(device.member)),
    removals: [...squad.removals, { id: newestId(squad, id), at }],
  };
}

function newMember(id: string, name: string | null, role: Role, invitations: string[]): Member {
  return { id, name, role, revoked: false, forgotten: false, invitations };
}

function higherOf(one: Role, other: Role): Role {
  return outranks(other, one) ? other : one;
}

function withMember(squad: Squad, id: string, change: (member: Member) => Partial<Member>): Squad {
  return { ...squad, members: squad.members.map((each) => (each.id === id ? { ...each, ...change(each) } : each)) };
}

function withoutLinks(squad: Squad, closes: (link: Invitation) => boolean): Squad {
  return { ...squad, invitations: squad.invitations.filter((link) => !closes(link)) };
}
