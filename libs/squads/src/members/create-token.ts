import { Failure } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { callerDeviceId } from '../access/access';
import { hashSecret, idGenerator } from '../ids-and-tokens';
import { say } from '../locales/say';
import type { Role } from '../squad';
import { SquadWriter, type SquadRequest } from '../squad-writer';

/** Gives a token for a script, which is one more device of the caller's member. */
export class CreateToken extends Command<string> {
  constructor(
    readonly request: SquadRequest,
    readonly name: string,
    readonly role: Role,
  ) {
    super();
  }
}

@CommandHandler(CreateToken)
export class CreateTokenHandler implements ICommandHandler<CreateToken> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, name, role }: CreateToken): Promise<string> {
    const { caller, commandId } = request;
    const ids = idGenerator(commandId, caller.token);
    const token = ids.secret('script');
    await this.writer.write(request, role, { createToken: [name, role, ids.id('script')] }, () => {
      // Otherwise a leaked token could outlive its revocation.
      if (caller.isScript) throw new Failure('FORBIDDEN', say('token.by-script'));
      const signIn = { member: caller.member, tokenHash: hashSecret(token), deviceName: name };
      return { type: 'TokenCreated', ...signIn, role, madeOn: callerDeviceId(caller) };
    });
    return token;
  }
}
