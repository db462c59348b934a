import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { requireMember } from './member-ids';
import { isSameName } from './names';

/** A member, who is removed too, or a guest whom only plays name. */
export class ForgetPerson extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly person: { readonly member: string } | { readonly name: string },
  ) {
    super();
  }
}

@CommandHandler(ForgetPerson)
export class ForgetPersonHandler implements ICommandHandler<ForgetPerson> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, person }: ForgetPerson): Promise<void> {
    await this.writer.write(request, 'owner', { forget: person }, (squad) => {
      if ('member' in person) {
        const { id, role } = requireMember(squad, person.member, 'present-or-removed');
        if (role === 'owner') throw new Failure('BAD_USER_INPUT', say('member.owner-stays'));
        return { type: 'MemberForgotten', member: id };
      }
      if (squad.members.some(({ name }) => isSameName(name, person.name)))
        throw new Failure('BAD_USER_INPUT', say('member.no-guest', { name: person.name }));
      return { type: 'GuestForgotten', name: person.name };
    });
  }
}
