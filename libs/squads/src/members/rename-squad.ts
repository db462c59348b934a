import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SquadWriter, type SquadRequest } from '../squad-writer';

export class RenameSquad extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenameSquad)
export class RenameSquadHandler implements ICommandHandler<RenameSquad> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, name }: RenameSquad): Promise<void> {
    await this.writer.write(request, 'owner', { rename: name }, () => ({ type: 'SquadRenamed', name }));
  }
}
