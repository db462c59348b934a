import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { requireMember } from './member-ids';

export class RevokeMember extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly member: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeMember)
export class RevokeMemberHandler implements ICommandHandler<RevokeMember> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, member }: RevokeMember): Promise<void> {
    await this.writer.write(request, 'owner', { revokeMember: member }, (squad) => {
      const found = requireMember(squad, member, 'present');
      if (found.role === 'owner') throw new Failure('BAD_USER_INPUT', say('member.owner-stays'));
      return { type: 'MemberRevoked', member };
    });
  }
}

export class RevokeInvitation extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly invitation: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeInvitation)
export class RevokeInvitationHandler implements ICommandHandler<RevokeInvitation> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, invitation }: RevokeInvitation): Promise<void> {
    await this.writer.write(request, 'owner', { revokeInvitation: invitation }, (squad) => {
      if (!squad.invitations.some(({ id }) => id === invitation)) {
        throw new Failure('NOT_FOUND', say('invitation.not-open'));
      }
      return { type: 'InvitationRevoked', invitation };
    });
  }
}
