import { memberIdOf } from '@debrief/game';
import { Failure, type Recorded } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { callerDeviceId, type Caller } from '../access/access';
import { hashSecret, idGenerator, type IdGenerator } from '../ids-and-tokens';
import { say } from '../locales/say';
import type { Invitation, Role, Squad, SquadEvent } from '../squad';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { SquadsProjection } from '../squads.projection';
import { requireMember } from './member-ids';
import { inGroups, newShortCode } from './short-code';

const VALID_FOR_MS = 7 * 24 * 60 * 60 * 1000;
const NEVER = '9999-12-31T00:00:00.000Z';

export interface InvitationLink {
  readonly code: string;
  readonly shortCode: string;
  readonly invitation: Invitation;
}

/** New people in a role, a device of the caller's own, or a device of any member. */
export type Guest = Role | 'own-device' | 'recovery' | { readonly member: string };

type Terms = Omit<Invitation, 'id' | 'expiresAt'>;

export class Invite extends Command<InvitationLink> {
  constructor(
    readonly request: SquadRequest,
    readonly guest: Guest,
  ) {
    super();
  }
}

@CommandHandler(Invite)
export class InviteHandler implements ICommandHandler<Invite> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, guest }: Invite): Promise<InvitationLink> {
    const { caller, commandId } = request;
    const ids = idGenerator(commandId, caller.token);
    const asked = { invite: [guest, ids.id('invitation')] };
    const role = guest === 'own-device' || guest === 'recovery' ? 'viewer' : 'owner';
    const madeBy = { member: caller.member, device: callerDeviceId(caller) };
    const recorded = await this.writer.write(request, role, asked, (squad, now) =>
      issue(ids, { ...termsFor(guest, caller, squad), madeBy }, now),
    );
    return linkOf(ids, recorded);
  }
}

/** A link of the caller's own carries the id of their device, so it shows no more cards than that device does. */
function termsFor(guest: Guest, caller: Caller, squad: Squad): Terms {
  const own = { role: caller.role, member: caller.member };
  if (guest === 'owner') throw new Failure('BAD_USER_INPUT', say('invitation.no-owner'));
  if (guest === 'own-device') return own;
  if (guest === 'recovery') return { ...own, kind: 'recovery' };
  if (typeof guest === 'string') return { role: guest, member: null };
  const { id, role } = requireMember(squad, guest.member, 'present');
  return id === memberIdOf(squad, caller.member) ? own : { role, member: id, kind: 'for-another' };
}

/** A device link for a squad's first owner. It takes no token, so only the command line may send it. */
export class CreateOwnerLink extends Command<InvitationLink> {
  constructor(readonly squadId: string) {
    super();
  }
}

@CommandHandler(CreateOwnerLink)
export class CreateOwnerLinkHandler implements ICommandHandler<CreateOwnerLink> {
  constructor(
    private readonly writer: SquadWriter,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ squadId }: CreateOwnerLink): Promise<InvitationLink> {
    const ids = idGenerator(null, '');
    const owner = this.squads.get(squadId).members.find(({ role }) => role === 'owner');
    const decide = (now: Date): SquadEvent => issue(ids, { role: 'owner', member: owner?.id ?? null }, now);
    return linkOf(ids, await this.writer.append(squadId, { by: null, commandId: null, request: null }, decide));
  }
}

function issue(ids: IdGenerator, terms: Terms, now: Date): SquadEvent {
  const expiresAt = terms.kind === 'recovery' ? NEVER : new Date(now.getTime() + VALID_FOR_MS).toISOString();
  return {
    type: 'InvitationIssued',
    invitation: { id: ids.id('invitation'), ...terms, expiresAt },
    codeHash: hashSecret(ids.secret('code')),
    shortCodeHash: hashSecret(newShortCode(ids, terms)),
  };
}

function linkOf(ids: IdGenerator, { body }: Recorded<SquadEvent>): InvitationLink {
  if (body.type !== 'InvitationIssued') throw new Error(`An invitation was stored as ${body.type}.`);
  const { invitation } = body;
  return { code: ids.secret('code'), shortCode: inGroups(newShortCode(ids, invitation)), invitation };
}
