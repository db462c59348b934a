import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { requireMember } from './member-ids';

/** The first may be one who was removed, and has since joined again as the second. */
export class MergeMembers extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly member: string,
    readonly into: string,
  ) {
    super();
  }
}

@CommandHandler(MergeMembers)
export class MergeMembersHandler implements ICommandHandler<MergeMembers> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, member, into }: MergeMembers): Promise<void> {
    await this.writer.write(request, 'owner', { merge: [member, into] }, (squad) => {
      if (requireMember(squad, member, 'present-or-removed') === requireMember(squad, into, 'present'))
        throw new Failure('BAD_USER_INPUT', say('member.merge-with-self'));
      return { type: 'MembersMerged', member, into, mergedBy: request.caller.member };
    });
  }
}
