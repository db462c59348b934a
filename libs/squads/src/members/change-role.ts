import { memberIdOf } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { say } from '../locales/say';
import type { Role } from '../squad';
import { SquadWriter, type SquadRequest } from '../squad-writer';
import { LockOutCheck } from './lock-out';
import { requireMember } from './member-ids';

/** To `hand-over` makes the member an owner, and the caller a player. */
export class ChangeRole extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly member: string,
    readonly role: Role | 'hand-over',
  ) {
    super();
  }
}

@CommandHandler(ChangeRole)
export class ChangeRoleHandler implements ICommandHandler<ChangeRole> {
  constructor(
    private readonly writer: SquadWriter,
    private readonly lockOut: LockOutCheck,
  ) {}

  async execute({ request, member, role }: ChangeRole): Promise<void> {
    await this.writer.write(request, 'owner', { changeRole: [member, role] }, (squad) => {
      requireMember(squad, member, 'present');
      const own = memberIdOf(squad, request.caller.member);
      if (role === 'hand-over' && member === own) throw new Failure('BAD_USER_INPUT', say('member.hand-to-self'));
      const roles =
        role === 'hand-over'
          ? ([
              { member, role: 'owner' },
              { member: own, role: 'player' },
            ] as const)
          : [{ member, role }];
      return this.lockOut.unlessLockedOut(squad, { type: 'RolesChanged', roles }, request.caller);
    });
  }
}
