import { Journal, Projector } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { hashSecret, anonymousIdGenerator } from '../ids-and-tokens';
import { squadStream, type SquadEvent } from '../squad';

export interface NewSquad {
  readonly name: string;
  readonly ownerName?: string | null;
  readonly example?: boolean;
  readonly commandId?: string | null;
}

/** Gives the owner's token. */
export class CreateSquad extends Command<string> {
  constructor(readonly squad: NewSquad) {
    super();
  }
}

@CommandHandler(CreateSquad)
export class CreateSquadHandler implements ICommandHandler<CreateSquad> {
  constructor(
    private readonly journal: Journal,
    private readonly projector: Projector,
  ) {}

  async execute({ squad: { name, ownerName = null, example = false, commandId } }: CreateSquad): Promise<string> {
    const ids = anonymousIdGenerator(commandId, 'new squad');
    const [id, member, token] = [ids.id('squad'), ids.id('owner'), ids.secret('token')];
    await this.projector.catchUp();
    await this.journal.commit({
      kind: squadStream,
      id,
      squad: id,
      by: member,
      commandId,
      request: { createSquad: [name, ownerName, example] },
      decide: (): SquadEvent => ({
        type: 'SquadCreated',
        name,
        example,
        member,
        ownerName,
        tokenHash: hashSecret(token),
      }),
    });
    return token;
  }
}
