import { memberIdOf } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Sender } from '../access/access';
import { say } from '../locales/say';
import { outranks, usableInvitations, type Invitation, type Squad } from '../squad';
import { SquadWriter } from '../squad-writer';
import { SquadsProjection } from '../squads.projection';
import { memberOf } from './member-ids';

/** Gives whether the caller stays the member that they are. If not, the code is for `AcceptInvitation`. */
export class AcceptAsMember extends Command<boolean> {
  constructor(
    readonly sender: Sender,
    readonly code: string,
  ) {
    super();
  }
}

/** A member needs no invitation, so one that has since closed still leads them in. */
@CommandHandler(AcceptAsMember)
export class AcceptAsMemberHandler implements ICommandHandler<AcceptAsMember> {
  constructor(
    private readonly writer: SquadWriter,
    private readonly squads: SquadsProjection,
  ) {}

  async execute({ sender, code }: AcceptAsMember): Promise<boolean> {
    const { squad: squadId, role } = sender.caller;
    const secret = await this.squads.lookUpCode(code);
    if (secret?.squad !== squadId) return false;

    const openIn = (squad: Squad, now: Date): Invitation | undefined =>
      usableInvitations(squad, now).find(({ id }) => id === secret.subject);
    const current = this.squads.get(squadId);
    const [member, invitation] = [memberIdOf(current, sender.caller.member), openIn(current, new Date())];
    if (!invitation) return true;
    const linked = memberOf(current, invitation.member);
    // Another member's device link hands this device over to them, but an owner must not lose the squad by trying one.
    if (linked) return linked.id === member || role === 'owner' || outranks(role, linked.role);
    if (!outranks(invitation.role, role)) return true;

    await this.writer.write({ ...sender, squadId }, 'viewer', { promote: invitation.id }, (squad, now) => {
      if (!openIn(squad, now)) throw new Failure('NOT_FOUND', say('invitation.closed'));
      return { type: 'MemberPromoted', member, role: invitation.role, invitation: invitation.id };
    });
    return true;
  }
}
