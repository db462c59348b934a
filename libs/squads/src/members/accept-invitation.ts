import { memberIdOf, nextAlias } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { HomesProjection } from '../home/homes.projection';
import { anonymousIdGenerator, hashSecret } from '../ids-and-tokens';
import { say } from '../locales/say';
import { usableInvitations, type SquadEvent } from '../squad';
import { SquadWriter } from '../squad-writer';
import { SquadsProjection } from '../squads.projection';
import { readShortCode } from './short-code';

export interface Acceptance {
  readonly code: string;
  readonly name?: string | null;
  readonly deviceName?: string | null;
  readonly commandId?: string | null;
}

export function unknownCode(code: string): Failure {
  return new Failure('NOT_FOUND', say(readShortCode(code) ? 'invitation.unknown-code' : 'invitation.unknown'));
}

/** Gives the new token. */
export class AcceptInvitation extends Command<string> {
  constructor(readonly acceptance: Acceptance) {
    super();
  }
}

@CommandHandler(AcceptInvitation)
export class AcceptInvitationHandler implements ICommandHandler<AcceptInvitation> {
  constructor(
    private readonly writer: SquadWriter,
    private readonly squads: SquadsProjection,
    private readonly homes: HomesProjection,
  ) {}

  async execute({ acceptance: { code, name = null, deviceName, commandId } }: AcceptInvitation): Promise<string> {
    const short = readShortCode(code);
    const ids = anonymousIdGenerator(commandId, short ?? code);
    const secret = await this.squads.lookUpCode(code);
    if (!secret) throw unknownCode(code);

    const token = ids.secret('token');
    const decide = (now: Date): SquadEvent => {
      const squad = this.squads.get(secret.squad);
      const invitation = usableInvitations(squad, now).find(({ id }) => id === secret.subject);
      if (!invitation) throw new Failure('NOT_FOUND', say('invitation.closed'));
      const joining = { invitation: invitation.id, tokenHash: hashSecret(token), deviceName };
      const { member, kind, madeBy } = invitation;
      if (member && kind === 'for-another') {
        const alias = nextAlias(squad, memberIdOf(squad, member));
        return { type: 'DeviceLinked', member: alias, sentBy: madeBy?.member, ...joining };
      }
      if (member) return { type: 'DeviceLinked', member, ...joining };
      // A device link still works after a move, or an owner who lost their token could never take the move back.
      this.homes.requireAtHome(secret.squad);
      if (name === null) throw new Failure('BAD_USER_INPUT', say('invitation.name-needed'));
      return { type: 'MemberJoined', member: ids.id('member'), name, role: invitation.role, ...joining };
    };
    // The token follows from the code, so the same `commandId` with the link's other code is another command.
    const request = { accept: [secret.subject, name], ...(short && { short: true }) };
    await this.writer.append(secret.squad, { by: null, commandId, request }, decide);
    return token;
  }
}
