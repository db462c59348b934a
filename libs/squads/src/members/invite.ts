import { Failure, type Recorded } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { hashSecret, idGenerator, type IdGenerator } from '../ids-and-tokens';
import { say } from '../locales/say';
import type { Invitation, Role, SquadEvent } from '../squad';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { SquadsProjection } from '../squads.projection';

const VALID_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export interface InvitationLink {
  readonly code: string;
  readonly invitation: Invitation;
}

/** Invites people in a role, or another of the caller's own devices. */
export class Invite extends Command<InvitationLink> {
  constructor(
    readonly request: SquadRequest,
    readonly guest: Role | 'own-device',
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
    const recorded = await this.writer.write(request, guest === 'own-device' ? 'viewer' : 'owner', asked, (_, now) => {
      if (guest === 'owner') throw new Failure('BAD_USER_INPUT', say('invitation.one-owner'));
      return guest === 'own-device' ? issue(ids, caller.role, caller.member, now) : issue(ids, guest, null, now);
    });
    return linkOf(ids, recorded);
  }
}

/** A device link for a squad's owner. It takes no token, so only the command line may send it. */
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
    const decide = (now: Date): SquadEvent => issue(ids, 'owner', owner?.id ?? null, now);
    return linkOf(ids, await this.writer.append(squadId, { by: null, commandId: null, request: null }, decide));
  }
}

function issue(ids: IdGenerator, role: Role, member: string | null, now: Date): SquadEvent {
  const expiresAt = new Date(now.getTime() + VALID_FOR_MS).toISOString();
  const invitation = { id: ids.id('invitation'), role, member, expiresAt };
  return { type: 'InvitationIssued', invitation, codeHash: hashSecret(ids.secret('code')) };
}

function linkOf(ids: IdGenerator, { body }: Recorded<SquadEvent>): InvitationLink {
  if (body.type !== 'InvitationIssued') throw new Error(`An invitation was stored as ${body.type}.`);
  return { code: ids.secret('code'), invitation: body.invitation };
}
