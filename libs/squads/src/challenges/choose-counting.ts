import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SquadWriter, type SquadRequest } from '../squad-writer';

export class ChooseCounting extends Command<void> {
  constructor(
    readonly request: SquadRequest,
    readonly provenOnly: boolean,
  ) {
    super();
  }
}

@CommandHandler(ChooseCounting)
export class ChooseCountingHandler implements ICommandHandler<ChooseCounting> {
  constructor(private readonly writer: SquadWriter) {}

  async execute({ request, provenOnly }: ChooseCounting): Promise<void> {
    await this.writer.write(request, 'owner', { provenOnly }, () => ({ type: 'CountingChosen', provenOnly }));
  }
}
