import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Access } from '../access/access';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { requireMember } from './member-ids';

/** Members rename themselves, and an owner renames anyone. */
export class RenameMember extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly member: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenameMember)
export class RenameMemberHandler implements ICommandHandler<RenameMember> {
  constructor(
    private readonly access: Access,
    private readonly writer: SquadWriter,
  ) {}

  async execute({ request, member, name }: RenameMember): Promise<void> {
    await this.writer.write(request, 'viewer', { renameMember: [member, name] }, (squad) => {
      this.access.requireSelfOrOwner(request.caller, squad, member);
      return { type: 'MemberRenamed', member: requireMember(squad, member, 'present-or-removed').id, name };
    });
  }
}
