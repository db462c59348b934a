import { Projector } from '@debrief/journal';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { anonymousIdGenerator, hashSecret } from '../ids-and-tokens';
import type { SquadEvent } from '../squad';
import { SquadWriter } from '../squad-writer';

export interface NewSquad {
  readonly name: string;
  readonly ownerName?: string | null;
  readonly deviceName?: string | null;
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
    private readonly writer: SquadWriter,
    private readonly projector: Projector,
  ) {}

  async execute({
    squad: { name, ownerName = null, example = false, deviceName, commandId },
  }: CreateSquad): Promise<string> {
    const ids = anonymousIdGenerator(commandId, 'new squad');
    const [id, member, token] = [ids.id('squad'), ids.id('owner'), ids.secret('token')];
    await this.projector.catchUp();
    const tokenHash = hashSecret(token);
    const created: SquadEvent = { type: 'SquadCreated', name, example, member, ownerName, tokenHash, deviceName };
    const request = { createSquad: [name, ownerName, example] };
    await this.writer.append(id, { by: member, commandId, request }, () => created);
    return token;
  }
}
