import { Failure, Journal, type Recorded } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { hashSecret, mint, type Mint } from '../secrets';
import { squadStream, type Invitation, type Role, type SquadEvent } from '../squad';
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
    const minted = mint(commandId, caller.token);
    const asked = { invite: [guest, minted.id('invitation')] };
    const recorded = await this.writer.write(request, guest === 'own-device' ? 'viewer' : 'owner', asked, (_, now) => {
      if (guest === 'owner') throw new Failure('BAD_USER_INPUT', say('invitation.one-owner'));
      return guest === 'own-device' ? issue(minted, caller.role, caller.member, now) : issue(minted, guest, null, now);
    });
    return linkOf(minted, recorded);
  }
}

/** A device link for a squad's owner. It takes no token, so only the command line may send it. */
export class MintOwnerLink extends Command<InvitationLink> {
  constructor(readonly squadId: string) {
    super();
  }
}

@CommandHandler(MintOwnerLink)
export class MintOwnerLinkHandler implements ICommandHandler<MintOwnerLink> {
  constructor(
    private readonly journal: Journal,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ squadId }: MintOwnerLink): Promise<InvitationLink> {
    const minted = mint(null, '');
    const owner = this.squads.get(squadId).members.find(({ role }) => role === 'owner');
    const decide = (now: Date): SquadEvent => issue(minted, 'owner', owner?.id ?? null, now);
    const commit = { kind: squadStream, id: squadId, squad: squadId, by: null, commandId: null, request: null, decide };
    return linkOf(minted, await this.journal.commit(commit));
  }
}

function issue(minted: Mint, role: Role, member: string | null, now: Date): SquadEvent {
  const expiresAt = new Date(now.getTime() + VALID_FOR_MS).toISOString();
  const invitation = { id: minted.id('invitation'), role, member, expiresAt };
  return { type: 'InvitationIssued', invitation, codeHash: hashSecret(minted.secret('code')) };
}

function linkOf(minted: Mint, { body }: Recorded<SquadEvent>): InvitationLink {
  if (body.type !== 'InvitationIssued') throw new Error(`An invitation was stored as ${body.type}.`);
  return { code: minted.secret('code'), invitation: body.invitation };
}
